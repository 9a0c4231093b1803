import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Desktop } from './desktop.ts';
import { followLog } from './orca-log.ts';

/** A speech server whose voice is the shell's `true`, so that it needs no sound card. */
async function startSpeechServer({ home, env, start, write }: Desktop) {
  write('.config/speech-dispatcher/speechd.conf', [
    'AudioOutputMethod "alsa"',
    'AudioALSADevice "null"',
    'AddModule "mute" "sd_generic" "mute.conf"',
    'DefaultModule mute',
  ]);
  write('.config/speech-dispatcher/modules/mute.conf', [
    'GenericExecuteSynth "true"',
    'AddVoice "en" "MALE1" "mute"',
  ]);
  const socket = join(home, 'speech');
  env.SPEECHD_ADDRESS = `unix_socket:${socket}`;
  const options = ['--run-single', '--timeout', '0', '--socket-path', socket];
  await start(['speech-dispatcher', ...options], () => existsSync(socket));
}

export async function startOrca(desktop: Desktop) {
  await startSpeechServer(desktop);
  desktop.write('.local/share/orca/orca-customizations.py', [
    'from orca import debug, settings',
    // Otherwise the log lags far behind the speech.
    'debug.debugFile.reconfigure(line_buffering=True)',
    // Orca takes a slow machine for a hang, and quits.
    'settings.timeoutTime = 0',
    'settings.enableKeyEcho = False',
    'settings.sayAllOnLoad = False',
    'settings.enableBraille = False',
    'settings.enableSound = False',
  ]);
  const file = join(desktop.home, 'orca.log');
  writeFileSync(file, '');
  const log = followLog(file);
  await desktop.start(['orca', '--debug-file', file], () => log.speech().length > 0);
  return log;
}
