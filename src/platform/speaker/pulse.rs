//! Output to a PulseAudio server, or to PipeWire through the same socket.

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use crate::sound::{Cue, Mixer, RATE};

/// A server that says nothing for this long is given up, until the next sound.
const PATIENCE: Duration = Duration::from_secs(1);

const BYTES_A_SECOND: u32 = RATE * size_of::<f32>() as u32;

/// The audio on its way to the loudspeaker (40 ms): quick to the ear, yet safe on a busy machine.
const LATENCY_BYTES: u32 = BYTES_A_SECOND / 25;

/// The server hangs up on a cookie of any other length, even when it needs none.
const COOKIE_LENGTH: usize = 256;

/// Which server to play through.
#[derive(Debug, Clone, Default)]
pub enum Output {
    /// The one that the environment names, looked up anew for each run of sounds.
    #[default]
    Desktop,
    /// One that a test has started.
    #[cfg(test)]
    Private(PathBuf),
}

impl Output {
    /// Plays `first`, and the cues that follow it, until there is silence.
    pub fn play(&self, first: Cue, cues: &Receiver<Cue>) -> Result<(), ProtocolError> {
        let mut server = self.connect()?;
        let stream = server.open_stream()?;

        let mut mixer = Mixer::default();
        mixer.add(first);
        let mut wanted = stream.requested_bytes;
        loop {
            cues.try_iter().for_each(|cue| mixer.add(cue));
            if mixer.is_finished() {
                // Hanging up ends the stream.
                return Ok(());
            }
            server.send(stream.channel, wanted, &mut mixer)?;
            wanted = server.wait_for_request()?;
        }
    }

    fn connect(&self) -> Result<Server, ProtocolError> {
        match self {
            Self::Desktop => {
                let cookie = pulseaudio::cookie_path_from_env().and_then(|at| fs::read(at).ok());
                let sockets = sockets(|name| std::env::var_os(name));
                Server::connect(&sockets, cookie.unwrap_or_default())
            }
            #[cfg(test)]
            Self::Private(socket) => Server::connect(std::slice::from_ref(socket), Vec::new()),
        }
    }
}

/// The sockets to try, in order, given a way to read the environment.
///
/// The crate's own search misses a `PULSE_SERVER` that is a bare path, and looks in the wrong
/// place under `PULSE_RUNTIME_PATH`.
fn sockets(variable: impl Fn(&str) -> Option<OsString>) -> Vec<PathBuf> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());

    // Whoever names a server wants no other, even if it is one that we cannot reach.
    if let Some(servers) = variable("PULSE_SERVER") {
        return servers.to_string_lossy().split_whitespace().filter_map(local_socket).collect();
    }

    let folder = variable("PULSE_RUNTIME_PATH")
        .map(PathBuf::from)
        .or_else(|| Some(Path::new(&variable("XDG_RUNTIME_DIR")?).join("pulse")));
    folder.into_iter().map(|folder| folder.join("native")).collect()
}

/// The path in one address of `PULSE_SERVER`, unless it is an address on the network.
fn local_socket(address: &str) -> Option<PathBuf> {
    // An address may begin with the id of its machine, in braces.
    let address = match address.strip_prefix('{') {
        Some(rest) => rest.split_once('}')?.1,
        None => address,
    };

    match address.strip_prefix("unix:") {
        Some(path) => Some(path.into()),
        None => address.starts_with('/').then(|| address.into()),
    }
}

/// An open connection.
///
/// The crate's own client has a thread and futures, but no time limits. A blocking socket needs
/// neither of the first two, and has the last.
struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    /// Connects to the first of `paths` at which something listens.
    fn connect(paths: &[PathBuf], mut cookie: Vec<u8>) -> Result<Self, ProtocolError> {
        let socket = paths.iter().find_map(|path| UnixStream::connect(path).ok());
        let socket = socket.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        cookie.resize(COOKIE_LENGTH, 0);
        let reply: AuthReply = server.ask(Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        }))?;
        server.version = server.version.min(reply.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Iced Snake");
        props.set(Prop::ApplicationIconName, c"io.github.iced_snake.IcedSnake");
        let _: SetClientNameReply = server.ask(Command::SetClientName(props))?;
        Ok(server)
    }

    fn open_stream(&mut self) -> Result<CreatePlaybackStreamReply, ProtocolError> {
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Sound effects");
        props.set(Prop::MediaRole, c"game");
        self.ask(Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_BYTES,
                minimum_request_length: LATENCY_BYTES / 4,
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            ..PlaybackStreamParams::default()
        }))
    }

    /// Only one question is ever open, so none needs a number of its own.
    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }

    fn send(&mut self, channel: u32, bytes: u32, mixer: &mut Mixer) -> Result<(), ProtocolError> {
        // The server is not trusted with the size of our memory.
        let samples = bytes.min(BYTES_A_SECOND) as usize / size_of::<f32>();
        if samples == 0 {
            // An empty block is a breach of the protocol.
            return Ok(());
        }
        let block: Vec<u8> = (0..samples).flat_map(|_| mixer.next_sample().to_le_bytes()).collect();
        protocol::write_memblock(self.socket.get_mut(), channel, &block, 0)
    }

    /// Sleeps until the server has room, and says for how many bytes. This sets the pace.
    fn wait_for_request(&mut self) -> Result<u32, ProtocolError> {
        loop {
            // Each message is taken whole, so that one we cannot parse spoils none after it.
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = self.socket.by_ref().take(length.into());
            let command = Command::read_tag_prefixed(&mut message, self.version);
            io::copy(&mut message, &mut io::sink())?;
            match command {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err(io::Error::from(io::ErrorKind::ConnectionAborted).into());
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests;
