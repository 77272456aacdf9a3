//! After a deliberate change, `INSTA_UPDATE=always cargo test` rewrites the snapshots.

use dice_tui::dice::Sides;

use crate::{User, options};

#[test]
fn a_visit_to_every_screen() {
    for (width, height) in [(80, 24), (140, 40)] {
        for sides in [Sides::D6, Sides::D20] {
            let mut user = User::with(options(None));
            user.resize(width, height);
            let mut screens = String::new();
            let mut look = |user: &mut User| {
                // The line with the file's path differs from one checkout to the next.
                screens.extend(
                    user.settle()
                        .screen()
                        .lines()
                        .filter(|line| !line.contains("visit-"))
                        .flat_map(|line| [line, "\n"]),
                );
                screens.push('\n');
            };
            look(user.press("7\n"));
            look(user.press(&format!("{sides}\n2")));
            look(user.press("1   "));
            look(user.press("+++++a").wait(2000));
            look(user.press("2"));
            look(user.press("r360M\n"));
            look(user.press("c"));
            look(user.press(&format!("4nvisit-{width}-{sides}.csv\n3 4\n6 6\n1 2\n3 44\n")));
            look(user.press("\x1b?"));
            insta::assert_snapshot!(format!("d{sides}-{width}x{height}"), screens);
        }
    }
}
