#include "core/session/file_formats.h"
#include "tests/app/cli/program.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

using namespace serpentine;

/// Installs into a scratch folder, and judges what arrived with the desktop's own tools.
class InstallTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        const Run install = runProgram("env", {"DESTDIR=" + root_.path(), CMAKE_PROGRAM,
                                               "--install", BUILD_DIR, "--prefix=/usr"});
        QVERIFY2(install.status == 0, qPrintable(install.err));
    }

    void theDesktopFileIsValidAndHasItsIcon() {
        const Run run =
            runProgram("desktop-file-validate", {shared("applications/serpentine.desktop")});
        QCOMPARE(run.out, "");
        QCOMPARE(run.status, 0);
        QVERIFY(contentsOf(shared("applications/serpentine.desktop"))
                    .contains("\nKeywords[es]=tres en línea;joyas;"));
        QVERIFY(contentsOf(shared("icons/hicolor/scalable/apps/serpentine.svg")).contains("<svg"));
    }

    void theAppStreamDataLacksOnlyWhatTheProjectDoes() {
        const Run run = runProgram("appstreamcli", {"validate", "--no-net", "--format=yaml",
                                                    shared("metainfo/serpentine.metainfo.xml")});
        QStringList faults;
        const QRegularExpression fault("tag: (\\S+)\\s+severity: (error|warning)");
        for (const auto& match : fault.globalMatch(run.out))
            faults += match.captured(1);
        // There is no licence to name, and no home page or domain.
        faults.removeAll("url-homepage-missing");
        faults.removeAll("cid-desktopapp-is-not-rdns");
        QCOMPARE(faults, QStringList{"metadata-license-missing"});
    }

    void theFileTypesAreThoseThatTheDesktopFileOpens() {
        QCOMPARE(runProgram("update-mime-database", {shared("mime")}).status, 0);
        const QByteArray globs = contentsOf(shared("mime/globs"));
        const QByteArray desktop = contentsOf(shared("applications/serpentine.desktop"));
        for (const FileFormat& format : fileFormats()) {
            if (format.foreign)
                continue;
            const QByteArray suffix(format.name.data(), std::ssize(format.name));
            const QByteArray type = "application/x-serpentine-" + suffix;
            QVERIFY(globs.contains(type + ":*." + suffix));
            QVERIFY(desktop.contains(type + ';'));
        }
    }

    void eachProgramHasASoundManPageWithAllItsOptions() {
        for (const QString program : {"serpentine", "serpentine-cli"}) {
            const Run page = runProgram("groff", {"-man", "-ww", "-Tascii", "-P-cbou", "-rHY=0",
                                                  shared("man/man6/" + program + ".6")});
            QCOMPARE(page.err, "");
            const Run help = runProgram(installed(program), {"--help"});
            QVERIFY(help.out.contains("--language"));
            for (const auto& option : QRegularExpression("--(?!help)[a-z-]+").globalMatch(help.out))
                QVERIFY2(page.out.contains(option.captured()), qPrintable(option.captured()));
        }
    }

    void bothProgramsRunWithTheCheckoutOutOfReach() {
        if (runProgram("unshare", {"--map-root-user", "--mount", "true"}).status != 0)
            QSKIP("Hiding the checkout needs user namespaces, which this system does not allow");
        QCOMPARE(runApart({"test", "-e", PROGRAM_DIR "/serpentine"}).status, 1);
        QCOMPARE(runApart({"test", "-e", SOURCE_DIR "/resources"}).status, 1);

        root_.add("a.gems", samples::gems.toUtf8());
        const QString cli = installed("serpentine-cli");
        QCOMPARE(runApart({cli, "solve", "--json", "a.gems"})["result"], "solved");
        QCOMPARE(runApart({cli, "scores", "list", "--data-dir", "data"}).status, 0);

        // Once it has shown its first picture, the window takes old progress into a new store.
        const QString untilItPlays =
            "mkdir played; echo version=1 >played/progress.ini; "
            "\"$0\" --data-dir played a.gems & "
            "until [ -e played/scores.sqlite ]; do kill -0 $! || exit; sleep 0.05; done; "
            "kill $!";
        QCOMPARE(runApart({"sh", "-c", untilItPlays, installed("serpentine")}).status, 0);
    }

private:
    QString shared(const QString& path) const { return root_.filePath("usr/share/" + path); }
    QString installed(const QString& program) const { return root_.filePath("usr/bin/" + program); }

    /// Runs a command at home in the scratch folder, seeing empty folders for sources and build.
    Run runApart(const QStringList& command) const {
        const QString script = "mount -t tmpfs none \"$1\" && mount -t tmpfs none \"$2\" && "
                               "cd \"$3\" && shift 3 && exec env -i HOME=\"$PWD\" LC_ALL=C.UTF-8 "
                               "QT_QPA_PLATFORM=offscreen SDL_AUDIODRIVER=dummy \"$@\"";
        return runProgram("unshare", QStringList{"--map-root-user", "--mount", "sh", "-c", script,
                                                 "sh", BUILD_DIR, SOURCE_DIR, root_.path()} +
                                         command);
    }

    ScratchFolder root_;
};

SERPENTINE_TEST(InstallTest)
#include "install_test.moc"
