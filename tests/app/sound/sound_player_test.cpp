#include "app/sound/mixer.h"
#include "app/sound/sound_player.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <array>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// What the test program does when it runs itself: plays, waits for the device's thread to end or
/// for that many milliseconds, and quits. Its exit status is whether the thread was still there.
int playAndQuit(int milliseconds) {
    SoundPlayer player;
    player.play(Effect::Win);
    return QTest::qWaitFor([&] { return !player.isActive(); }, milliseconds) ? 0 : 1;
}

} // namespace

class SoundPlayerTest : public QObject {
    Q_OBJECT

    QTemporaryDir dir_;

    QString output() const { return dir_.filePath("output.raw"); }

    QByteArray recorded() const {
        QFile file(output());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void initTestCase() {
        // Whatever this machine has, the test reaches no real sound server, card or bus.
        const QByteArray nowhere = QFile::encodeName(dir_.filePath("nothing"));
        for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
            qputenv(name, "unix:path=" + nowhere);
        qputenv("PULSE_SERVER", "unix:" + nowhere);
        qputenv("PIPEWIRE_REMOTE", nowhere);
        qputenv("ALSA_CONFIG_PATH", nowhere);
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, QFile::encodeName(dir_.path()));
        qunsetenv("DISPLAY");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(output()));
    }

    void init() {
        qputenv("SDL_AUDIODRIVER", "disk");
        QFile::remove(output());
    }

    void opensNothingWhileThereIsNothingToHear() {
        SoundPlayer player;
        QVERIFY(!player.isActive());
        player.setMuted(true);
        player.play(Effect::Match);
        player.setMuted(false);
        player.setVolume(0);
        player.play(Effect::Match);
        QVERIFY(!player.isActive());
    }

    void theDeviceGetsEverySampleAndClosesAndOpensAgain() {
        Mixer mixer;
        mixer.setVolume(60);
        mixer.play(Effect::Eat, 2);
        std::array<float, Mixer::sampleRate / 5> samples{};
        mixer.render(samples);
        const QByteArray expected(reinterpret_cast<const char*>(samples.data()), sizeof samples);

        SoundPlayer player(300ms);
        player.setVolume(60);
        // A busy machine can be so late that the player rightly drops the effect.
        int whole = 0;
        for (int attempt = 0; attempt < 10 && whole < 2; ++attempt) {
            QFile::remove(output());
            player.play(Effect::Eat, 2);
            QVERIFY(player.isActive());
            QTRY_VERIFY_WITH_TIMEOUT(!player.isActive(), 60'000);
            whole += recorded().contains(expected) ? 1 : 0;
        }
        QCOMPARE(whole, 2);
    }

    void withoutADeviceTheTerminalStaysQuiet() {
        qputenv("SDL_AUDIODRIVER", "pulseaudio,pipewire,alsa");
        QProcess program;
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(QCoreApplication::applicationFilePath(), {"--play", "20000"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAll(), "");
        QCOMPARE(program.exitCode(), 0);
    }

#ifdef Q_OS_UNIX
    void quittingDoesNotWaitForAFrozenDevice() {
        // Opening a pipe that nobody reads never returns.
        QCOMPARE(mkfifo(QFile::encodeName(output()).constData(), 0600), 0);
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(), {"--play", "500"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
    }
#endif
};

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--play")
        return playAndQuit(arguments.value(2).toInt());
    SoundPlayerTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "sound_player_test.moc"
