## Why background work failed

worker-stopped = 백그라운드 작업이 멈췄습니다: { $cause }. 작업 내용은 안전합니다. 다시 시도하면 새로 시작합니다.
worker-not-started = 백그라운드 작업을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요. 작업 내용은 안전합니다.
worker-file-unread = 파일을 읽지 못했습니다. 다시 선택하세요.
worker-no-algorithms = 공식을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.
worker-no-network = 체스 엔진을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.
worker-no-openings = 오프닝 이름을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.
worker-no-puzzles = 퍼즐을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.
