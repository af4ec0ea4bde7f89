//! Ours in place of those of Rhai's functions that could hang or panic. Its sorts panic on an order
//! that contradicts itself, as `|a, b| a < b` does on a tie, and in a browser that ends the program.

use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, NativeCallContext, Position};

use super::MOST_LETTERS;

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// A stable sort by insertion, which ends whatever `is_before` says.
fn sorted(
    items: &Array,
    is_before: impl Fn(&Dynamic, &Dynamic) -> Outcome<bool>,
) -> Outcome<Array> {
    let mut done = Array::with_capacity(items.len());
    for item in items {
        let (mut low, mut high) = (0, done.len());
        while low < high {
            let middle = low.midpoint(high);
            if is_before(item, &done[middle])? { high = middle } else { low = middle + 1 }
        }
        done.insert(low, item.clone());
    }
    Ok(done)
}

/// The comparison gives a number, as in Java, or says whether the first comes first.
fn by(context: &NativeCallContext, items: &Array, comparison: &FnPtr) -> Outcome<Array> {
    sorted(items, |a, b| {
        let result: Dynamic = comparison.call_within_context(context, (a.clone(), b.clone()))?;
        let is_negative =
            result.as_int().map(|whole| whole < 0).or(result.as_float().map(|real| real < 0.0));
        is_negative.or(result.as_bool()).map_err(|found| {
            EvalAltResult::ErrorMismatchDataType(
                "int".into(),
                found.into(),
                context.call_position(),
            )
            .into()
        })
    })
}

fn by_operator(context: &NativeCallContext, items: &Array, operator: &str) -> Outcome<Array> {
    sorted(items, |a, b| context.call_native_fn(operator, (a.clone(), b.clone())))
}

pub fn register(engine: &mut Engine) {
    for ending in ["", "_by"] {
        engine.register_fn(
            format!("order{ending}"),
            |context: NativeCallContext, items: &mut Array, comparison: FnPtr| {
                by(&context, items, &comparison)
            },
        );
        engine.register_fn(
            format!("sort{ending}"),
            |context: NativeCallContext, items: &mut Array, comparison: FnPtr| {
                by(&context, items, &comparison).map(|done| *items = done)
            },
        );
    }
    for (ending, operator) in [("", "<"), ("_desc", ">")] {
        engine.register_fn(
            format!("order{ending}"),
            move |context: NativeCallContext, items: &mut Array| {
                by_operator(&context, items, operator)
            },
        );
        engine.register_fn(
            format!("sort{ending}"),
            move |context: NativeCallContext, items: &mut Array| {
                by_operator(&context, items, operator).map(|done| *items = done)
            },
        );
    }
    // Rhai's never ends if the padding is empty.
    engine.register_fn(
        "pad",
        |text: &mut rhai::ImmutableString, length: i64, padding: &str| -> Outcome<()> {
            if length > MOST_LETTERS as i64 {
                return Err(EvalAltResult::ErrorDataTooLarge(String::new(), Position::NONE).into());
            }
            let lacking = (length.max(0) as usize).saturating_sub(text.chars().count());
            *text += padding.chars().cycle().take(lacking).collect::<String>();
            Ok(())
        },
    );
}
