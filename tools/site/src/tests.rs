use super::*;

const CHECKOUT: [(&str, &str); 12] = [
    ("src/lib.rs", ""),
    ("static/data/openings.tsv", "foobar"),
    ("static/locales/it/boot.ftl", "# A remark\nboot-language = Italiano\nboot-later = \"Poi\""),
    ("static/scripts/service-worker.js", r#"keep("__RELEASE__", ["__FILES__"])"#),
    ("static/scripts/service-worker-off.js", "unregister()"),
    ("static/scripts/worker-start.js", "start()"),
    ("static/styles/theme.css", "theme"),
    ("site/index.html", r#"<title></title><link href="./styles.css"><img src="./icons/a.svg">"#),
    ("site/cube-worker.js", "bindings();"),
    ("site/cube-worker_bg.wasm", "code"),
    ("site/icons/a.svg", "drawing"),
    ("site/icons/.DS_Store", ""),
];

/// A finished site in a temporary folder.
struct Site(PathBuf);

impl Site {
    fn new(name: &str, profile: Profile, changes: &[(&str, &str)]) -> Self {
        let root = env::temp_dir().join(format!("cubemate-site-{}-{name}", std::process::id()));
        for (file, text) in CHECKOUT.iter().chain(changes) {
            fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
            fs::write(root.join(file), text).unwrap();
        }
        finish(&root.join("static"), &root.join("site"), profile).unwrap();
        Self(root)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join("site").join(file)).unwrap()
    }

    /// The file that the page names for this data.
    fn data(&self, name: &str) -> String {
        let page = self.read("index.html");
        page.split('"').find(|part| part.starts_with(&format!("data/{name}-"))).unwrap().to_owned()
    }

    fn release(&self) -> String {
        let page = self.read("index.html");
        page.split('/').find(|part| part.starts_with("release-")).unwrap().to_owned()
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).unwrap();
    }
}

/// WebKit ignores `user-select`, and a `text-decoration` that has more than the line.
#[test]
fn no_style_is_lost_on_safari() {
    let styles = gather_styles(Path::new("../../static/styles")).unwrap();
    let lines: Vec<&str> = styles.values().flat_map(|it| it.lines()).map(str::trim).collect();
    for pair in lines.windows(2) {
        if pair[1].starts_with("user-select:") {
            assert_eq!(pair[0], format!("-webkit-{}", pair[1]));
        }
        if let Some(value) = pair[1].strip_prefix("text-decoration: ") {
            assert!(!value.contains(' '), "write {value} as longhands");
        }
    }
}

#[test]
fn shared_styles_come_first_and_folders_last() {
    let sheets = [
        ("static/styles/chess/board/a.css", "board"),
        ("static/styles/chess/study.css", "study"),
        ("static/styles/controls.css", "controls"),
        ("static/styles/library.css", "library"),
        ("static/styles/notes.txt", "notes"),
        ("static/styles/shell.css", "shell"),
    ];
    let site = Site::new("styles", Profile::Development, &sheets);
    let rules = |file| {
        let styles = site.read(&format!("{}/{file}.css", site.release()));
        Vec::from_iter(styles.lines().filter(|line| !line.starts_with("/*")).map(String::from))
    };
    assert_eq!(rules("styles"), ["theme", "controls", "shell", "library"]);
    assert_eq!(rules("chess"), ["study", "board"]);
}

#[test]
fn a_release_has_the_rules_without_their_comments() {
    let sheet = "/* Two\n   lines. */\na {\n  top: calc(1px * 2); /* why */\n}\n";
    let site = Site::new("bare", Profile::Release, &[("static/styles/theme.css", sheet)]);
    assert_eq!(site.read(&format!("{}/styles.css", site.release())), "a {\ntop: calc(1px * 2);\n}");
}

#[test]
fn a_release_lists_every_file_for_offline_use() {
    let site = Site::new("release", Profile::Release, &[]);
    let release = site.release();
    let code = ["cube-worker.js", "cube-worker_bg.wasm", "styles.css"];
    let code = code.map(|file| format!(r#""{release}/{file}""#)).join(", ");
    let mut data =
        ["openings", "words-it", "words-it-chess", "words-it-cube"].map(|name| site.data(name));
    data.sort();
    let data = data.join(r#"", ""#);
    let expected = format!(r#"keep("{release}", ["index.html", "{data}", "icons/a.svg", {code}])"#);
    assert_eq!(site.read("service-worker.js"), expected);
    assert_eq!(site.read(&format!("{release}/cube-worker.js")), "bindings();start()");
    assert!(site.read("index.html").contains(POLICY));
}

#[test]
fn development_has_no_policy_and_dismisses_the_service_worker() {
    let site = Site::new("development", Profile::Development, &[]);
    assert!(!site.read("index.html").contains("Content-Security-Policy"));
    assert_eq!(site.read("service-worker.js"), "unregister()");
}

#[test]
fn any_change_and_only_a_change_renames_the_release() {
    let release = |changes: &[_]| Site::new("name", Profile::Release, changes).release();
    assert_eq!(release(&[]), release(&[]));
    for file in ["site/cube-worker_bg.wasm", "site/icons/a.svg", "static/scripts/service-worker.js"]
    {
        assert_ne!(release(&[(file, "changed")]), release(&[]), "{file}");
    }
}

#[test]
fn a_catalogue_is_named_by_its_contents_and_its_first_words_are_in_the_page() {
    let site = Site::new("words", Profile::Release, &[]);
    let file = site.data("words-it");
    assert_eq!(site.read(&file), "boot-language = Italiano\nboot-later = \"Poi\"\n");
    let tag = r#"lang="it" content="Italiano" data-boot-later="&quot;Poi&quot;">"#;
    assert!(site.read("index.html").contains(tag));

    let after = |change| Site::new("changed", Profile::Release, &[change]).data("words-it");
    assert_eq!(after(("site/cube-worker_bg.wasm", "changed")), file);
    assert_ne!(after(("static/locales/it/more.ftl", "more-x = y")), file);
}

#[test]
fn a_sections_catalogue_lacks_only_what_other_pages_alone_say() {
    let changes = [
        (
            "static/locales/it/boot.ftl",
            "a-cube = 1\na-chess = 2\na-both = 3\na-review = 4\na-part = 5\na-lesson = 6",
        ),
        ("src/ui/cube/page.rs", r#"'"' t!("a-cube") t!("a-both")"#),
        ("src/app/chess/page.rs", r#"t!("a-chess") t!("a-both")"#),
        ("src/app/chess/learn/mod.rs", r#"t!("a-lesson") t!("a-both")"#),
        ("src/app/chess/reviewing/mod.rs", r#"t!("a-review")"#),
    ];
    let site = Site::new("editions", Profile::Release, &changes);
    let digits = |name| site.read(&site.data(name)).matches(char::is_numeric).collect::<String>();
    assert_eq!(
        ["words-it", "words-it-cube", "words-it-chess"].map(digits),
        ["123456", "1345", "2345"]
    );
}

/// The hash is FNV-1a's published one for "foobar", and `src/data.rs` tests the same.
#[test]
fn data_is_named_by_its_contents_alone() {
    let site = Site::new("data", Profile::Release, &[("site/cube-worker_bg.wasm", "changed")]);
    let file = "data/openings-85944171f73967e8.txt";
    let tag = format!(r#"<meta name="cubemate-data-openings" content="{file}">"#);
    assert!(site.read("index.html").contains(&tag));
    assert_eq!(site.read(file), "foobar");
}
