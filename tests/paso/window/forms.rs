//! Making questions in their forms, and answering those that are typed.

use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;
use paso::notebook::{Notebook, Template};

use super::Window;

impl Window {
    /// From the menu of that name.
    #[track_caller]
    fn choose(&mut self, menu: &str, value: &str) {
        self.get_all_by_label(menu)
            .find(|node| node.accesskit_node().role() == Role::ComboBox)
            .unwrap()
            .click_accesskit();
        self.run_steps(3);
        self.get_all_by_label(value).next_back().unwrap().click_accesskit();
        self.run_steps(3);
    }

    fn source(&mut self) -> String {
        self.press("As text");
        let source = self.get_by_label("Source of this block").value().unwrap();
        self.press("As text");
        source
    }

    fn editing(markdown: &str) -> Self {
        let mut window = Self::reading(markdown);
        window.set_size(egui::vec2(1366.0, 1400.0));
        window.run_steps(2);
        window.press("Edit");
        window
    }
}

#[test]
fn a_multiple_choice_is_made_with_quotes_in_it_and_no_toml() {
    let mut window = Window::editing("");
    window.press("+ Add");
    window.press("Multiple choice");
    window.omits("prompt =");
    window.type_in("Your words", "Is \"A*\" a search\\?");
    window.press("+ Another choice");
    window.type_in("Choice 3", "It's 'both'");
    window.type_in("What to say to choice 3", "Quite.");
    window.press("3 is the right one");
    window.press("Delete choice 1");
    window.type_in("Teacher's notes", "Ask first.");
    window.press("Done");
    window.says("Teacher's notes, hidden");
    window.press("Edit");
    window.press("It's 'both'");
    window.says("✓ Right\nQuite.");
    window.omits("Ask first.");
}

#[test]
fn a_form_keeps_what_it_does_not_know_and_drops_what_no_longer_applies() {
    let mut window = Window::editing(
        "```paso\n# Mine\nask = 'challenge'\nid = 'q'\nmaze = 'wall'\ngoal = 'work' # hard\nat-least = 20\nmost = 3\n```",
    );
    window.press("Change");
    window.choose("What is to happen", "The thief is trapped");
    assert_eq!(
        window.source(),
        "# Mine\nask = 'challenge'\nid = 'q'\nmaze = 'wall'\ngoal = \"trap\" # hard\nmost = 3"
    );
    window.choose("What is to happen", "The thief makes a detour");
    window.says("Fill in “At least”.");
    window.says("At most so many changes");
    window.choose("Kind of question", "Order of expansion");
    window.choose("Maze, graph or puzzle", "Romania (Russell and Norvig)");
    window.choose("Search", "Greedy search");
    window.says("Search: Greedy search. A tie goes to alphabetical order.");

    let mut window =
        Window::editing("```paso\nask = 'text'\nid = 'q'\nprompt = 'Why?'\nflavour = 'mint'\n```");
    window.press("Change");
    window.type_in("Your words", "Why not?");
    assert!(window.source().ends_with("prompt = \"Why not?\"\nflavour = 'mint'"));
}

#[test]
fn the_step_is_picked_on_the_board() {
    let mut window = Window::editing(
        "```paso\nask = 'next-cell'\nid = 'q'\ngraph = 'towns'\ngraded = true\n```",
    );
    window.press("Change");
    window.press("Forward (→)");
    window.press("Forward (→)");
    window.press("Use step 2, as on the board");
    assert!(window.source().ends_with("step = 2"));
}

#[test]
fn every_block_has_a_form_in_spanish() {
    for template in Template::all(Lang::Es) {
        let part = template.part(&Notebook::read_alone(b"").unwrap().document, |_| false, Lang::Es);
        if part.source.is_empty() {
            continue;
        }
        let mut window = Window::editing(&part.markdown());
        window.press("Change");
        window.press("Español");
        for folded in ["Convenciones", "Más"] {
            window.query_all_by_label(folded).for_each(|header| header.click_accesskit());
            window.run_steps(3);
        }
        window.says("Como texto");
        let text = window.text();
        let is_a_word_of_toml = |line: &&str| {
            line.len() > 1
                && line.chars().all(|c| c.is_ascii_lowercase() || c == '-')
                && part.source.contains(&format!("{line} ="))
        };
        assert_eq!(text.lines().find(is_a_word_of_toml), None, "{}", part.source);
    }
}

#[test]
fn a_table_is_kept_as_it_is_typed_and_judged_when_it_is_checked() {
    let mut window = Window::reading(
        "```paso\nask = 'table'\nid = 'q'\ngraph = \"\"\"\nstart: S\ngoal: G\nS - G: 2\n\"\"\"\n```",
    );
    window.omits("Step 2, Taken");
    window.type_in("Step 1, Taken", "s");
    window.type_in("Step 1, Open list (F)", "G (3)");
    window.type_in("Step 2, Taken", "G");
    window.omits("Not yet");
    window.press("Check");
    window.says("Step 1: The F of G is missing or wrong.");
    window.type_in("Step 1, Open list (F)", "G 2");
    window.keys(&[Key::Enter]);
    window.says("Every row is right.");
    window.says("1 of 1");
}

#[test]
fn a_graded_audit_gives_nothing_away_and_a_graded_challenge_shows_its_count() {
    let mut window =
        Window::reading("```paso\nask = 'audit'\nid = 'q'\ngraph = 'shortcut'\ngraded = true\n```");
    window.press("Admissible? Yes");
    window.press("Consistent? Yes");
    window.says("The answer is stored.");
    window.omits("Look again");
    let window = Window::reading(
        "```paso\nask = 'challenge'\nid = 'q'\nmaze = 'wall'\ngoal = 'work'\nat-least = 20\nmost = 3\ngraded = true\n```",
    );
    window.says("A* expands 12 cells.");
}

#[test]
fn a_puzzles_states_are_clicked_in_place_of_being_typed() {
    let mut window = Window::reading("```paso\nask = 'order'\nid = 'q'\npuzzle = '1 2 / _ 3'\n```");
    for state in ["1 2 / _ 3", "1 2 / 3 _", "1 2 / _ 3", "1 2 / 3 _"] {
        window.get_by_role_and_label(Role::Button, state).click();
        window.run_steps(3);
    }
    window.press("Check");
    window.says("✓ Right");
}
