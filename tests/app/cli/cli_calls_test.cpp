#include "tests/app/cli/program.h"
#include "tests/support/in_region.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

using namespace serpentine;

/// What all commands share: help, refusals and the use of the two output streams.
class CliCallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(folder_.path()));
        folder_.add("a.gems", samples::gems.toUtf8());
        folder_.add("a.arena", samples::arena.toUtf8());
        folder_.add("no-start.arena", samples::arena.toUtf8().replace('>', '.'));
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::rootPath()); }

    void everyCommandAndOptionIsInTheHelpAndTheManuals() {
        const Run overview = runCli({"--help"});
        QCOMPARE(overview.status, 0);
        const QString manual = contentsOf(SOURCE_DIR "/docs/reference/command-line.md");
        const QString manPage =
            contentsOf(SOURCE_DIR "/resources/desktop/serpentine-cli.6").replace("\\-", "-");
        QStringList names;
        for (const auto& line : QRegularExpression("\n  ([a-z]+) ").globalMatch(overview.out))
            names << line.captured(1);
        QVERIFY(names.contains("check") && names.contains("join"));
        for (const QString& name : names) {
            QVERIFY2(manual.contains('`' + name + '`'), qPrintable(name));
            const Run help = runCli({name, "--help"});
            QCOMPARE(help.status, 0);
            QVERIFY2(help.out.startsWith("Usage: serpentine-cli " + name), qPrintable(help.out));
            QVERIFY(help.out.contains("--json"));
            for (const auto& option : QRegularExpression("--[a-z-]+").globalMatch(help.out))
                QVERIFY2(manual.contains(option.captured()) && manPage.contains(option.captured()),
                         qPrintable(option.captured()));
        }
        QVERIFY(runCli({"--version"}).out.contains(QRegularExpression("^serpentine-cli [0-9]")));
    }

    void aWrongCallGivesItsCauseAndStatus2_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* call, const char* cause) { QTest::newRow(call) << cause; };
        row("--json", "Name a command");
        row("dance", "no command “dance”");
        row("check", "at least one file");
        row("check --seconds 3 a.gems", "seconds");
        row("check absent.gems", "absent.gems: There is no such file");
        row("solve a.arena", "Snake arena");
        row("solve a.gems --seconds nan", "--seconds must be");
        row("solve a.gems --seconds -1", "--seconds must be");
        row("solve a.gems --seconds", "--seconds");
        row("convert a.gems", "argument is missing");
        row("convert a.gems b.gems c.gems", "“c.gems” was not expected");
        row("convert a.gems b.arena", "only as a “.gems” file");
        row("convert a.gems absent/b.gems", "could not be written");
        row("generate --seed 1 b.gems", "--moves is required");
        row("generate --moves 11 --seed 1 b.gems", "from 2 to 10");
        row("generate --moves 2 --seed 1e3 b.gems", "--seed must be");
        row("generate --moves 2 --seed 1 --rules 4 b.gems", "from 1 to 3");
        row("autoplay", "--game is required");
        row("autoplay --game chess", "gems, snake");
        row("autoplay --game gems --rules 4", "from 1 to 3");
        row("autoplay --game snake --rules 1", "--rules cannot be used");
        row("autoplay --game gems --games 0", "--games must be");
        row("autoplay --game gems --size 8x8", "--size cannot be used");
        row("autoplay --game gems --moves 1000000 --record a.replay", "to 999999");
        row("autoplay --game gems --moves 1 --record absent/a.replay", "could not be written");
        row("autoplay --game snake --variants twin,frog", "rubble, statue, poison");
        row("autoplay --game gems --variants twin", "--variants cannot be used");
        row("autoplay --game snake --bots easy,hard", "needs --mode versus");
        row("autoplay --game snake --mode classic", "versus");
        row("autoplay --game snake --mode daily --seed 20270230", "must be a day");
        row("autoplay --game snake --mode daily --seed 20270101 --size 9x9", "--size");
        row("autoplay --game snake --mode versus --bots hard", "from 2 to 6");
        row("autoplay --game snake --mode versus --bots hard,wise", "easy, medium, hard, expert");
        row("autoplay --game snake --size 3x300", "from 4 to 256");
        row("autoplay --game snake --board a.gems", "not a Snake arena");
        row("autoplay --game snake --board no-start.arena", "no start");
        row("autoplay --game snake --board a.arena --edges wrap", "--edges cannot be used");
        row("verify a.gems", "serpentine: replay 3");
        row("scores --data-dir data", "list, players, export");
        row("scores export --data-dir data", "argument is missing");
        row("scores backup b.sqlite --player Ana --data-dir data", "--player cannot be used");
    }

    void aWrongCallGivesItsCauseAndStatus2() {
        QFETCH(QString, cause);
        const Run run = runCli(QString(QTest::currentDataTag()).split(u' '));
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QCOMPARE(QDir().entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 3);
    }

    void commonOptionsMayComeFirst() {
        QCOMPARE(runCli({"--language", "en", "--json", "check", "a.gems"})["game"], "gems");
    }

    void numbersFollowTheRegionOrElseTheLanguage() {
        if (!regionIsInEnvironment)
            QSKIP("The region does not come from the environment here.");
        const QStringList call{"autoplay", "--game", "gems", "--bot", "random", "--moves", "12345"};
        QVERIFY(runCli(call + QStringList{"--language", "en"}).out.contains("12,345"));
        QVERIFY(runCli(call + QStringList{"--language", "pt_BR"}).out.contains("12.345"));
        for (const auto& [name, moves] : {std::pair("nl_NL.UTF-8", "12.345"), {"C", "12345"}}) {
            const InRegion region({{"LANG", name}, {"LANGUAGE", ""}});
            QVERIFY(runCli(call).out.contains(QString("Moves: ") + moves));
            QCOMPARE(runCli(call + QStringList{"--json"})["moves"], 12345);
        }
    }

    void messagesFromTheCoreFollowTheLanguage() {
        const ScratchFolder folder;
        const QString file = folder.add("a.gems", "serpentine: gems 1\ncolours: 99\nboard:\n");
        QVERIFY(runCli({"check", file, "--language", "pt_BR"}).err.contains("Linha 2"));
        QVERIFY(runCli({"check", file, "--language", "es"}).err.contains("Línea 2"));
    }

    void aFileCannotSendCommandsToTheTerminal() {
        const ScratchFolder folder;
        const Run run = runCli({"check", folder.add("a.gems", "serpentine: gems 1\n\x1b[2J")});
        QVERIFY2(run.err.contains("[2J") && !run.err.contains(u'\x1b'), qPrintable(run.err));
    }

    void outputThatCannotBeWrittenIsAnError() {
#ifdef Q_OS_UNIX
        const Run run = runProgram("sh", {"-c", "\"$0\" check a.gems 1<a.gems", cliPath});
        QVERIFY2(run.err.contains("output could not be written"), qPrintable(run.err));
        QCOMPARE(run.status, 2);
#else
        QSKIP("Needs a POSIX shell");
#endif
    }

    void progressShowsOnlyOnATerminal() {
#ifdef Q_OS_LINUX
        // These games take days, so the test does not depend on the machine's speed.
        const QString call = QString("'%1' autoplay --game snake --games 1000000").arg(cliPath);
        const ScratchFolder folder;
        QProcess piped;
        piped.start("sh", {"-c", "exec " + call});
        QProcess terminal;
        terminal.start("script", {"-qc", "exec " + call, folder.filePath("log")});
        const auto stop = qScopeGuard([&] {
            for (QProcess* process : {&piped, &terminal}) {
                process->kill();
                process->waitForFinished();
            }
        });
        QByteArray shown;
        QTRY_VERIFY_WITH_TIMEOUT(shown.append(terminal.readAll()).count("Playing") >= 3, 30'000);
        QCOMPARE(piped.state(), QProcess::Running);
        QCOMPARE(piped.readAllStandardError(), "");
#else
        QSKIP("Needs the script program of util-linux");
#endif
    }

private:
    ScratchFolder folder_;
};

SERPENTINE_TEST(CliCallsTest)
#include "cli_calls_test.moc"
