help-each-move = 회전을 큐브로 하나씩 보기
help-keys-title = 단축키
help-keys =
    <dl>
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>이전 수와 다음 수</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>처음과 끝</dd>
    <dt><kbd>Space</kbd></dt><dd>재생 또는 일시 정지</dd>
    <dt><kbd>1</kbd>–<kbd>7</kbd></dt><dd>풀이에서 칠할 색 고르기</dd>
    <dt><kbd>f</kbd></dt><dd>체스 보드 뒤집기</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>같은 포지션의 다른 수</dd>
    <dt><kbd>Ctrl</kbd> <kbd>Z</kbd></dt><dd>실행 취소. <kbd>Shift</kbd>를 함께 누르면 다시 실행</dd>
    <dt><kbd>?</kbd></dt><dd>이 도움말</dd>
    </dl>
help-start-title = 붙여넣기와 끌어다 놓기
help-start =
    <p>어느 페이지에서든 큐브 수순, 큐브의 색, 링크, 체스 기보, 포지션, 기록, 퍼즐, 백업을 붙여넣거나 끌어다 놓으세요. Cubemate가 내용을 알아보고 알맞은 페이지를 엽니다. 뒤로 가면 보던 곳으로 돌아갑니다.</p>
help-replay-title = 큐브 회전 기호
help-replay =
    <p>어디서 가져온 수순이든, Twizzle이나 alg.cubing.net 링크든 붙여넣으세요.</p>
    <dl>
    <dt><code>R U' F2</code></dt><dd>한 면: 시계 방향, 반시계 방향, 반 바퀴</dd>
    <dt><code>Rw r 3Rw 2R</code></dt><dd>두 층, 두 층, 세 층, 둘째 층만</dd>
    <dt><code>M E S x y z</code></dt><dd>가운데 층과 큐브 회전</dd>
    <dt><code>(R U)3</code></dt><dd>묶음 반복</dd>
    <dt><code>[A, B] [A: B]</code></dt><dd>각각 <code>A B A' B'</code>, <code>A B A'</code></dd>
    <dt><code>D:1 L:1 GR</code></dt><dd>격자 명령: 1열 아래로, 1행 왼쪽으로, 큐브 전체 오른쪽으로</dd>
    <dt><code>49 17 64</code></dt><dd>같은 명령의 숫자 코드</dd>
    </dl>
    <p>동그라미는 제자리에 있지 않은 스티커를 나타냅니다.</p>
help-play =
    <p>화면의 큐브를 섞고 시간을 재며 맞춰 보세요. 층을 끌어서 돌리거나, 키보드를 쓰거나, 회전 기호를 입력할 수 있습니다. 모든 시도는 저장되며 재생에서 열 수 있습니다.</p>
help-timer =
    <p><kbd>Space</kbd>나 시간 표시를 초록색이 될 때까지 누르고 있다가 떼면 시작합니다. 아무 키나 누르거나 화면을 터치하면 멈추고, <kbd>Esc</kbd>를 누르면 포기합니다. 기록이나 평균을 누르면 자세히 볼 수 있습니다.</p>
    <p>ao5는 다섯 번의 기록에서 가장 좋은 것과 가장 나쁜 것을 뺀 평균이고, DNF는 끝까지 맞추지 못한 기록입니다. 스크램블을 붙여넣으면 그대로 쓰고, 다른 타이머의 파일을 끌어다 놓으면 가져옵니다.</p>
help-solve =
    <p>카메라로 큐브를 스캔하거나, 전개도에 색을 칠하거나, 스크램블을 붙여넣으세요. 실제 큐브에서 나올 수 없는 색이면 어느 스티커를 확인해야 하는지 알려 줍니다.</p>
    <p>그다음 해법을 한 회전씩 따라 하거나, 직접 배울 수 있는 해법으로 단계별 설명을 보세요.</p>
help-find =
    <p>케이스 풀기는 한 케이스의 모든 공식을 찾아 줍니다. 소괄호 안의 회전은 윗면을 맞추기만 하며(AUF) 회전 수에 넣지 않습니다. 난이도는 손가락의 움직임을 윗면 튕기기 횟수로 어림한 값입니다.</p>
    <dl>
    <dt><code>UFR UBL RDF</code></dt><dd>스티커의 순환. 스티커가 붙은 면을 먼저 씁니다</dd>
    <dt><code>C A P</code></dt><dd>같은 순환을 Speffz 글자로 쓴 것. 소문자는 엣지입니다</dd>
    <dt><code>8회전, S 없이</code></dt><dd>필터: 길이, 회전, 또는 <code>코너 3개</code> 같은 효과</dd>
    </dl>
help-train-title = 큐브 연습
help-train =
    <p>연습할 케이스를 고르세요. 반복 연습은 실제 큐브로 시간을 재고, 느리거나 실패한 케이스를 더 자주 냅니다. 퀴즈는 케이스의 이름을 묻기 때문에 큐브가 없어도 됩니다. 더하기 버튼을 누르면 내 공식 목록으로 세트를 만듭니다.</p>
help-chess-title = 체스 보드
help-chess =
    <p>기물을 누르거나 끌어서 두고, 보드 아래에 수를 입력할 수도 있습니다. PGN, FEN, 수순을 붙여넣거나 끌어다 놓으세요. 마우스 오른쪽 버튼으로 화살표와 동그라미를 그립니다. 보드에서는 방향키와 <kbd>Enter</kbd>로 기물을 집고 놓습니다.</p>
    <p>새 게임에서 친구나 컴퓨터와 두고, 원하면 시계도 쓸 수 있습니다. 수 숨기기로 다음 수를 맞혀 보세요. 주석은 코멘트를 달고, 복기는 실수를 찾고, 공유는 복사와 저장과 인쇄를 합니다.</p>
    <p>게임 탭은 기보 모음을 보여 줍니다. 선수 이름, <code>najdorf</code>나 <code>B90-B99</code> 같은 오프닝, <code>2400+</code> 같은 레이팅으로 검색하고, <code>오류</code>를 입력하면 끝까지 읽지 못한 게임을 찾습니다. <kbd>Alt</kbd>와 <kbd>↑</kbd> 또는 <kbd>↓</kbd>로 목록에서 게임을 옮깁니다. 오프닝 이름은 lichess의 것입니다(CC0).</p>
help-chess-train-title = 체스 연습
help-chess-train =
    <p>연습은 내 게임의 실수, 레퍼토리, 퍼즐을 카드로 만듭니다. 틀린 카드는 맞힐 때까지 복습 대상으로 남고, 아는 카드는 점점 긴 간격을 두고 돌아옵니다. 문제를 풀 때 <kbd>H</kbd>는 힌트, <kbd>S</kbd>는 정답 보기, <kbd>Space</kbd>는 계속하기 또는 다시 시도입니다.</p>
help-library-title = 내 작업
help-library =
    <p>모든 작업은 이 브라우저에 자동으로 저장되며 어떤 서버로도 보내지 않습니다. 보관함은 작업을 보여 주고, 이전 버전을 남기며, 삭제한 것을 휴지통에 30일 이상 보관합니다. 전부 백업 파일 하나로 내보내거나 폴더에 사본을 둘 수 있고, 그 폴더로 여러 기기에서 같은 작업을 이어 갈 수 있습니다.</p>
