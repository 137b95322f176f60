#include "core/base/limits.h"
#include "core/gems/formats/design_text.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/snake/formats/arena_text.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <limits>

using namespace serpentine;

namespace {

const std::string header = "serpentine: replay 1\n"
                           "game: gems\n"
                           "mode: timed\n"
                           "seed: 7\n"
                           "ticks: 20\n"
                           "score: 30\n";

Recording fullRecording(const std::string& game, const std::string& board) {
    return {.setup = {.game = game,
                      .rulesVersion = 3,
                      .mode = "board",
                      .seed = std::numeric_limits<std::uint64_t>::max(),
                      .options = {{"blank", ""}, {"date", "2026-01-31"}, {"seats", "you, a bot"}},
                      .board = board},
            .inputs = {{0, "c3-c4"}, {0, "undo"}, {9, "a1-b1"}},
            .ticks = 9,
            .score = 120,
            .checksum = std::numeric_limits<std::uint64_t>::max(),
            .player = "Zoë: the 2nd"};
}

} // namespace

class ReplayTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void partnersAreKept() {
        const std::string text =
            contentsOf(SOURCE_DIR "/tests/data/replays/snake-versus.seats.replay").toStdString();
        Recording match = *parseReplay(text);
        QVERIFY(match.partners == std::vector<std::string>{"Rui"});
        QVERIFY(verify(match).valid());
        QVERIFY(*parseReplay(replayText(match)) == match);
    }

    void looksAreKeptAndChangeNothingInPlay() {
        const std::string text =
            contentsOf(SOURCE_DIR "/tests/data/replays/snake-classic.looks.replay").toStdString();
        Recording game = *parseReplay(text);
        QVERIFY(game.looks == std::vector<std::string>{"tiger cherry"});
        QVERIFY(*parseReplay(replayText(game)) == game);
        game.looks = {"", "", "unheard of"};
        QVERIFY(*parseReplay(replayText(game)) == game);
        QVERIFY(verify(game).valid());
    }

    /// An unfinished game is matched to its board by this text.
    void anEarlierReplayHasItsBoardInTodaysWords() {
        const auto stored = [](const QString& name) {
            return contentsOf(SOURCE_DIR "/tests/data/replays/" + name).toStdString();
        };
        const Recording earlier = *parseReplay(stored("gems-puzzle.replay"));
        QVERIFY(*parseReplay(stored("gems-puzzle.sized.replay")) == earlier);
        QCOMPARE(replayText(earlier), stored("gems-puzzle.sized.replay"));
    }

    void recordingsSurviveWritingAndReading() {
        for (const Recording& recording :
             {fullRecording("gems", gems::designText({.title = "board:"})),
              fullRecording("snake", snake::arenaText({}))}) {
            const auto read = parseReplay(replayText(recording));
            QVERIFY(read);
            QVERIFY(*read == recording);
        }
    }

    void aTypedReplayNeedsNoChecksum() {
        const auto read = parseReplay(header + "Option: Size=Small\ninputs:\n 3\tC3-C4 \nboard:\n" +
                                      gems::designText({}));
        QVERIFY(read);
        QVERIFY(!read->checksum);
        QCOMPARE(read->setup.rulesVersion, 1);
        QCOMPARE(read->setup.option("size"), "small");
        QVERIFY((read->inputs == std::vector<Input>{{3, "c3-c4"}}));
    }

    void aPlayersNameCannotBreakTheFile() {
        Recording recording = fullRecording("gems", gems::designText({}));
        recording.player = "Ana\nscore: 9999\n" + std::string(500, 'x');
        const auto read = parseReplay(replayText(recording));
        QVERIFY(read);
        QCOMPARE(read->score, recording.score);
        QVERIFY(read->player.starts_with("Ana score"));
    }

    void faultsNameTheCauseAndTheLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<FaultCode>("code");
        QTest::addColumn<int>("line");
        const QString head = QString::fromStdString(header);
        const QString inputs = head + "inputs:\n";
        const auto edited = [&inputs](const QString& from, const QString& to) {
            return QString(inputs).replace(from, to);
        };
        const auto row = [](const char* name, const QString& text, FaultCode code, int line) {
            QTest::newRow(name) << text << code << line;
        };
        using enum FaultCode;
        row("a board", "serpentine: gems 1", WrongFormat, 1);
        row("newer", edited("replay 1", "replay 4"), NewerVersion, 1);
        row("cut short", head, MissingKey, 0);
        row("no score", edited("score: 30\n", ""), MissingKey, 0);
        row("other game", edited("gems", "chess"), UnknownChoice, 2);
        row("a billion ticks", edited("20", "1000000000"), OutOfRange, 5);
        row("bare option", head + "option: fast\ninputs:", BadValue, 7);
        row("option twice", head + "option: a=1\noption: A=2\ninputs:", RepeatedKey, 8);
        row("long option", head + "option: a=" + QString(300, u'b') + "\ninputs:", TextTooLong, 7);
        row("no tick", inputs + "c3-c4", BadValue, 8);
        row("two actions", inputs + "1 up down", BadValue, 8);
        row("before the start", inputs + "-1 up", OutOfRange, 8);
        row("after the end", inputs + "21 up", OutOfRange, 8);
        row("unsorted", inputs + "5 up\n\n4 up", InputsUnsorted, 10);
        row("no board", inputs + "1 up", MissingKey, 0);
        row("empty board", inputs + "board:\n", Empty, 8);
        row("other game's board", inputs + "board:\nserpentine: arena 1", WrongFormat, 9);
        row("in the board", inputs + "1 up\r\nBoard :\r\n\r\nserpentine: gems 1\nboard:\nr q",
            UnknownSymbol, 13);
        row("too many inputs", inputs + QString("0 a\n").repeated(limits::replayInputs + 1),
            TooMany, 8 + limits::replayInputs);
    }

    void faultsNameTheCauseAndTheLine() {
        QFETCH(QString, text);
        const auto read = parseReplay(text.toStdString());
        QVERIFY(!read);
        QTEST(read.error().code, "code");
        QTEST(read.error().line, "line");
    }
};

SERPENTINE_TEST(ReplayTextTest)
#include "replay_text_test.moc"
