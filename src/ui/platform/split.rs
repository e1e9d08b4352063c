//! Code that a release fetches when it is first needed.

/// Gives `$value`, which names code that goes into `$file`. `tools/split` moves there whatever
/// only such values need. Each set of files that shares code gets a further one, so there are few.
#[cfg(not(debug_assertions))]
macro_rules! from_file {
    ($file:ident, $type:ty, $value:expr) => {{
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn $file() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        $file().await.ok()
    }};
}

#[cfg(debug_assertions)]
macro_rules! from_file {
    ($file:ident, $type:ty, $value:expr) => {
        Some::<$type>($value)
    };
}

/// Runs an async function of one argument from the Library's file, which has all that a first
/// visit does not need of the store. `None` if that cannot be fetched.
macro_rules! from_library {
    ($function:ident($argument:expr => $type:ty) -> $answer:ty) => {{
        type Call = fn($type) -> futures_util::future::LocalBoxFuture<'static, $answer>;
        let call =
            crate::ui::platform::split::from_file!(library, Call, |it| Box::pin($function(it)));
        match call {
            Some(call) => Some(call($argument).await),
            None => None,
        }
    }};
}

pub(crate) use {from_file, from_library};
