//! The `tictactoe` binary: reads the settings, starts the service, and stops it on a signal.

mod cli;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::process::ExitCode;

use tictactoe::{Config, Service};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Builder;

use self::cli::logging::Log;
use self::cli::{Cli, Task};

/// Room for a crowd that reconnects all at once.
const BACKLOG: u32 = 4096;

fn main() -> ExitCode {
    let outcome = if cli::is_called_as_brain() { play_gomocup() } else { obey(&Cli::read()) };
    if let Err(error) = outcome {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn obey(cli: &Cli) -> io::Result<()> {
    match &cli.command {
        Some(Task::Healthcheck) => cli::healthcheck::probe(cli.address()),
        Some(Task::Backup { file, copy }) => report(tictactoe::backup(file, copy)?, copy),
        Some(Task::Restore { copy, file }) => restore(copy, file),
        Some(Task::Gomocup) => play_gomocup(),
        Some(Task::Notices) => io::stdout().write_all(include_bytes!("../NOTICES")),
        None => {
            let log = Log::start(cli.log_format);
            let outcome = run(cli.address(), &cli.config, &log);
            log.flush();
            outcome
        }
    }
}

fn restore(copy: &Path, file: &Path) -> io::Result<()> {
    let restored = tictactoe::restore(copy, file)?;
    report(restored.games, file)?;
    restored.set_aside.map_or(Ok(()), |folder| {
        writeln!(io::stdout(), "the file that was there is now in {}", folder.display())
    })
}

fn report(games: u32, target: &Path) -> io::Result<()> {
    let noun = if games == 1 { "game" } else { "games" };
    writeln!(io::stdout(), "copied {games} {noun} to {}", target.display())
}

fn play_gomocup() -> io::Result<()> {
    cli::gomocup::play(io::stdin().lock(), io::stdout().lock())
}

fn run(address: SocketAddr, config: &Config, log: &Log) -> io::Result<()> {
    // Many systems start a process with 1,024 descriptors, far below --max-connections.
    let _ = rlimit::increase_nofile_limit(u64::MAX);

    // On one core there is no work to steal, and looking for some only costs time.
    let is_one_core = std::thread::available_parallelism().is_ok_and(|cores| cores.get() == 1);
    let mut builder =
        if is_one_core { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    let runtime = builder.enable_all().build()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let listener = listen(address).map_err(|cause| {
            let remedy = "choose another --host or --port";
            io::Error::other(format!("cannot listen on {address}: {cause}; {remedy}"))
        })?;
        let mut service = Service::open(config).map_err(io::Error::other)?;
        let dropped = log.dropped.clone();
        service.count_dropped_log_lines(move || dropped.dropped_lines());
        let store = service.describe_store().await;
        tracing::info!("{store}; listening on http://{}", listener.local_addr()?);
        // On a worker thread, accepting hands connections over without waking another.
        Ok(tokio::spawn(service.serve(listener, stop)).await?)
    });
    // A hung DNS look-up must not hold up the exit.
    runtime.shutdown_background();
    outcome
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let another process take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// The handlers are in place when this returns, so no early signal is lost.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        tracing::info!("stopping");
    })
}
