//! Pastes and files that the shell hands to the Timer.

use super::*;

fn paste(tab: &mut Tab, matter: Matter, text: &str) {
    tab.take_in(Incoming { matter, contents: Contents::Text(text.into()) });
    finish(tab, importing::WORKER);
}

fn drop_files(tab: &mut Tab, matter: Matter, files: &[(&str, &str)]) {
    let files = files.iter().map(|(name, text)| Upload::of_bytes(name, *text)).collect();
    tab.take_in(Incoming { matter, contents: Contents::Files(files) });
    finish(tab, importing::WORKER);
}

#[test]
fn pasted_moves_become_the_scramble_and_outlast_a_reload() {
    let mut tab = open();
    paste(&mut tab, Matter::Moves, "L’ B2\n");
    assert_eq!(tab.reload().model.scrambles.text(), "L' B2");
}

#[test]
fn moves_for_a_larger_cube_leave_the_scramble_and_say_why() {
    let mut tab = open();
    paste(&mut tab, Matter::Moves, "5Rw U");
    assert_eq!(tab.notices, ["These moves cannot be a scramble for this session’s event, 3×3."]);
    assert_eq!((tab.model.scrambles.text(), tab.model.importing.is_none()), ("R U", true));
}

#[test]
fn pasted_numbers_are_times_whatever_they_were_taken_for() {
    for matter in [Matter::Times, Matter::Moves, Matter::Unknown] {
        let mut tab = open();
        paste(&mut tab, matter, "49\n17\n");
        confirm(&mut tab);
        assert_eq!(times(&tab), "49.00 17.00");
        assert_eq!(sessions(&tab), ["Pasted times"]);
    }
}

#[test]
fn the_first_of_several_files_is_previewed_and_the_user_is_told() {
    let mut tab = open();
    drop_files(&mut tab, Matter::Times, &[("May.txt", "9.87"), ("June.txt", "8.76")]);
    assert!(tab.notices[0].starts_with("Only “May.txt” is previewed"));
    assert!(tab.model.sessions.stored().is_empty());
    confirm(&mut tab);
    assert_eq!((sessions(&tab), times(&tab)), (vec!["May".into()], "9.87".into()));
}

#[test]
fn an_unknown_file_is_read_as_times_and_its_problems_have_their_lines() {
    let mut tab = open();
    drop_files(&mut tab, Matter::Unknown, &[("mine", "Time,Comment\n9.87,\n1:75,slow\n")]);
    let preview = tab.model.importing.as_ref().unwrap().preview.as_ref().unwrap();
    assert_eq!(
        import_wording::summary("mine", preview),
        "“mine” is a table of times. It has 1 solve in 1 session."
    );
    assert_eq!(
        preview.problems[0].words(),
        "Line 3: “1:75” is not a time. Minutes and seconds after a colon go up to 59."
    );
}
