//! Hands each connection to hyper, on a thread of its own, so that a build holds up no request.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;

use super::preview::Preview;

/// The wait after a connection could not be taken, as when the process is out of file handles.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

/// Answers from `preview` for as long as the process lives.
pub fn start(listener: std::net::TcpListener, preview: Arc<Preview>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    std::thread::spawn(move || runtime.block_on(accept(listener, preview)));
    Ok(())
}

async fn accept(listener: TcpListener, preview: Arc<Preview>) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            continue;
        };
        let preview = Arc::clone(&preview);
        let service = service_fn(move |request| {
            std::future::ready(Ok::<_, Infallible>(preview.answer(&request)))
        });
        // A connection that fails concerns only the browser that made it.
        tokio::spawn(
            http1::Builder::new().half_close(true).serve_connection(TokioIo::new(stream), service),
        );
    }
}
