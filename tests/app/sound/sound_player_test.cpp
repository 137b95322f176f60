#include "app/sound/sound_player.h"
#include "resources/sound/mixer.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <array>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace serpentine;
using namespace std::chrono_literals;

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
        for (const char* name : {"PIPEWIRE_REMOTE", "PIPEWIRE_CONFIG_DIR", "ALSA_CONFIG_PATH"})
            qputenv(name, nowhere);
        qunsetenv("PIPEWIRE_DEBUG");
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
        player.play(SoundEffect::Match);
        player.setMuted(false);
        player.setVolume(0);
        player.play(SoundEffect::Match);
        QVERIFY(!player.isActive());
    }

    void theDeviceGetsEverySampleAndClosesAndOpensAgain() {
        Mixer mixer;
        mixer.setVolume(60);
        mixer.play(SoundEffect::Eat, 2);
        std::array<float, Mixer::sampleRate / 5> samples{};
        mixer.render(samples);
        const QByteArray expected(reinterpret_cast<const char*>(samples.data()), sizeof samples);

        SoundPlayer player(300ms);
        player.setVolume(60);
        // A busy machine can be so late that the player rightly drops the effect.
        int whole = 0;
        for (int attempt = 0; attempt < 10 && whole < 2; ++attempt) {
            QFile::remove(output());
            player.play(SoundEffect::Eat, 2);
            QVERIFY(player.isActive());
            QTRY_VERIFY_WITH_TIMEOUT(!player.isActive(), 60'000);
            whole += recorded().contains(expected) ? 1 : 0;
        }
        QCOMPARE(whole, 2);
    }

    void musicOpensTheDeviceOnlyWhileItCanBeHeard() {
        SoundPlayer player(100ms);
        player.setMuted(true);
        player.setMusic(Music{});
        QVERIFY(!player.isActive());
        player.setMuted(false);
        QVERIFY(player.isActive());
        constexpr qint64 aSecond = Mixer::sampleRate * sizeof(float);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(output()).size() > aSecond, 60'000);
        player.setMusic(std::nullopt);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isActive(), 60'000);
        // On Windows the file cannot be read until SDL has closed it.
        QVERIFY(recorded().count('\0') < recorded().size());
    }

    void aDeviceThatFailsAndComesBackIsPickedUpAgain() {
#ifdef Q_OS_LINUX
        // SDL takes a write that fails for an unplugged device. The music never lets it fall
        // silent.
        QVERIFY(QFile::link("/dev/full", output()));
        SoundPlayer player(100ms);
        player.setMusic(Music{});
        QTRY_VERIFY_WITH_TIMEOUT(!player.isActive(), 60'000);
        QVERIFY(QFile::remove(output()));
        QTRY_VERIFY_WITH_TIMEOUT((player.play(SoundEffect::Match), recorded().size() > 0), 60'000);
        player.setMuted(true);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isActive(), 60'000);
#else
        QSKIP("It takes /dev/full to unplug the device");
#endif
    }

    void withoutADeviceTheTerminalStaysQuiet() {
        qputenv("SDL_AUDIODRIVER", "pulseaudio,pipewire,alsa");
        QProcess program;
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(SOUND_MAKER, {"to-the-end"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAll(), "");
        QCOMPARE(program.exitCode(), 0);
    }

    void quittingDoesNotWaitForAFrozenDevice() {
#ifdef Q_OS_UNIX
        // Opening a pipe that nobody reads never returns.
        QCOMPARE(mkfifo(QFile::encodeName(output()).constData(), 0600), 0);
        QProcess program;
        program.start(SOUND_MAKER, {"until-started"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
#else
        QSKIP("It takes a named pipe to freeze the device");
#endif
    }
};

SERPENTINE_TEST(SoundPlayerTest)
#include "sound_player_test.moc"
