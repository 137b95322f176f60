// screenshots FOLDER makes the pictures of the manual.
// screenshots FOLDER THEME WIDTH HEIGHT [LANGUAGE] makes one of every screen, to look over.

#include "app/game/catalogue/mode_parts.h"
#include "app/game/stage/medals.h"
#include "app/games/snake/split_clock.h"
#include "resources/files/replay_file.h"
#include "resources/files/shipped_boards.h"
#include "tests/support/played_games.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QDialog>
#include <QListView>
#include <QTabBar>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

class Photographer {
public:
    explicit Photographer(const QStringList& arguments)
        : folder_(arguments.value(1, ".")), everyScreen_(arguments.size() > 2) {
        app_.profile.settings.choose(Settings::themeChoice(), arguments.value(2, "dark"));
        app_.profile.settings.choose(Settings::languageChoice(), arguments.value(5, "en"));
        app_.window.resize(arguments.value(3, "1280").toInt(), arguments.value(4, "800").toInt());
        QDir().mkpath(folder_.path());
    }

    void tour() {
        QTest::qWait(100); // The new size arrives, and would pause a game.
        shoot("home-new");
        lessons();
        app_.trigger("scores");
        shoot("scores-empty");
        household();
        gems();
        cascade();
        chapters();
        duel();
        snake();
        snakeDaily();
        editor();
        repair();
        library();
        progress();
        app_.trigger("scores");
        shootTabs("scores");
        QTest::qWait(100);
        shoot("overview", true);
        app_.find<QTabBar>()->setCurrentIndex(0);
        app_.trigger("help");
        shoot("help", true);
        shootTabs("help");
        snakeByTouch();
        app_.trigger("settings");
        shootTabs("settings");
    }

private:
    /// What a newcomer sees. Ana, who follows, needs no lessons.
    void lessons() {
        for (const auto& [name, setup] :
             {std::pair("lesson-gems", app_.gemsPlugin.setupFor("timed", 1)),
              {"lesson-snake", app_.snakePlugin.setupFor("classic", 1)}}) {
            app_.starter().start(setup);
            app_.pass(3s);
            shoot(name, setup.game == "gems");
        }
    }

    void chapters() {
        for (const GameInfo* game : app_.catalogue.games()) {
            for (const ModeInfo& mode : game->modes) {
                for (int place = 0; const Chapter& chapter : mode.chapters) {
                    app_.starter().start(
                        *game->plugin->setupFor(mode.id, mode.boards()[place + 2].board, 1));
                    app_.pass(3s);
                    shoot("chapter-" + game->id + QString::number(place += chapter.boards));
                }
            }
        }
    }

    void duel() {
        for (const gems::DuelBot& bot : gems::ladder.first(5))
            app_.profile.roster.award({{"badges/gems-ladder/" + QString::fromUtf8(bot.name), 1}});
        app_.chooseMode("gems/duel");
        shoot("duel-rivals", true);
        app_.click("play");
        app_.playDuelUntil("best", [this] { return app_.gems().game().duel()->round() == 3; });
        app_.pass(2s);
        shoot("duel", true);
        app_.playDuelUntil("best");
        app_.pass(3s);
        shoot("duel-over");
    }

    /// Every frame of a long cascade, 25 to the second.
    void cascade() {
        app_.starter().startMode("gems", "classic");
        const auto spectacle = [this]() -> std::optional<gems::Move> {
            for (const gems::Move move : app_.gems().board().moves()) {
                gems::Turn turn;
                gems::Game(app_.gems().game()).play(move, &turn);
                if (turn.steps.size() > 4 && !turn.steps.front().blasts.empty())
                    return move;
            }
            return std::nullopt;
        };
        for (app_.settle(); !spectacle(); app_.settle())
            app_.swap(gems::bestMove(app_.gems().game()).value());
        app_.pass(2s);
        app_.swap(*spectacle());
        film("cascade", 100);
    }

    void film(const QString& name, int frames) {
        folder_.mkpath(name);
        for (int frame = 0; frame < frames; ++frame) {
            take(QStringLiteral("%1/%2").arg(name).arg(frame, 3, 10, QChar('0')));
            app_.pass(40ms);
        }
    }

    /// A few weeks of games by two people, for whom a bot plays.
    void household() {
        app_.profile.seeds = SeedSource(1); // The Daily's picture shows the real day.
        app_.trigger("home");
        app_.profile.roster.add("Ana");
        app_.profile.roster.add("Rui");
        app_.profile.roster.choose("Ana");
        app_.skipLessons();
        QList<GameRecord> games;
        for (int daysAgo = 24; daysAgo > 0; --daysAgo) {
            const QDateTime when = app_.profile.seeds.now().addDays(-daysAgo);
            const auto seed = static_cast<std::uint64_t>(daysAgo) + 100;
            if (daysAgo % 7 != 5)
                games << botGame(app_.gemsPlugin.setupFor("daily", dailySeed(when.date())), "Ana",
                                 when.addDays(daysAgo == 9));
            if (daysAgo % 3 == 1)
                games << botGame(app_.snakePlugin.setupFor("daily", dailySeed(when.date())), "Ana",
                                 when);
            games << botGame(app_.gemsPlugin.setupFor("timed", seed),
                             daysAgo % 2 == 0 ? "Ana" : "Rui", when)
                  << botGame(app_.snakePlugin.setupFor("walled", seed),
                             daysAgo % 3 == 0 ? "Ana" : "Rui", when);
        }
        app_.store(games);
        app_.finishStoreJobs();
    }

    /// Or a new game would ask whether to replace them.
    void forgetUnfinished() {
        app_.trigger("home");
        for (const GameMeta& info : app_.profile.unfinished.list())
            app_.profile.unfinished.remove(info);
    }

    void progress() {
        forgetUnfinished();
        app_.starter().beat(*recordingFromText(
            botGame(app_.snakePlugin.setupFor("classic", 5), "Rui", {}).recording));
        app_.playSnake(6);
        shoot("beat-this", true);
        app_.screens.replay().watch(*recordingFromText(
            botGame(app_.gemsPlugin.setupFor("timed", 55), "Rui", {}).recording));
        shoot("replay-new");
        app_.click("beat");
        app_.playGemsToTheEnd();
        app_.pass(2s);
        shoot("rival-beaten");
        for (const auto& [action, name] : {std::pair("home", "home"),
                                           {"calendar", "calendar"},
                                           {"badges", "badges"},
                                           {"rewards", "rewards"}}) {
            app_.trigger(action);
            app_.finishStoreJobs();
            shoot(name, true);
        }
        app_.trigger("home");
        for (const auto& [button, name] : {std::pair("menu", "menu"),
                                           {"back", "home-again"},
                                           {"gems/more", "modes"},
                                           {"gems/timed", "options"}}) {
            app_.click(button);
            app_.finishStoreJobs();
            shoot(name, QLatin1StringView(name) == u"modes");
        }
    }

    void gems() {
        for (std::uint64_t seed = 1; seed <= 7; ++seed) {
            app_.starter().startMode("gems", "timed", seed);
            app_.playGemsToTheEnd();
        }
        app_.pass(5s);
        shoot("game-over");
        app_.click("watch");
        app_.pass(9s);
        shoot("replay", true);

        app_.starter().startMode("gems", "timed", 11);
        app_.playFirstMoves(2);
        app_.settle();
        app_.click("hint");
        shoot("hint-price");
        app_.click("agree");
        app_.press(Qt::Key_Space);
        app_.pass(2s);
        shoot("gems-hint");
        app_.press(Qt::Key_P);
        shoot("paused");

        const QList<ShippedBoard> journey = openShippedBoards("journey");
        for (int board = 0; board < 13; ++board)
            app_.profile.roster.award(journey.at(board).id, 1 + board * 5 % 3);
        app_.starter().startMode("gems", "journey");
        shoot("journey", true);
        app_.screens.navigator().go(route::ModePicker{.game = "gems", .mode = "journey", .won = 8});
        app_.pass(900ms);
        shoot("celebration");
        const auto startBoard = [&](qsizetype place, std::uint64_t seed) {
            forgetUnfinished();
            app_.starter().start(
                *app_.gemsPlugin.setupFor("journey", journey.at(place).board, seed));
        };
        startBoard(journey.size() - 1, 1);
        app_.pass(1s);
        shoot("goal-card");
        app_.pass(2s);
        shoot("obstacles", true);
        // The first game on this board in which a blast goes off before the end.
        std::uint64_t seed = 1;
        for (startBoard(6, seed); !setsOffABlast(); app_.pass(200ms))
            if (app_.gems().isOver())
                startBoard(6, ++seed);
        shoot("gems", true);
        app_.playGemsToTheEnd();
        app_.pass(1200ms);
        shoot("result", true);
        startBoard(13, 1);
        while (!app_.gems().isOver())
            app_.playFirstMoves(1);
        app_.settle();
        app_.pass(2s);
        shoot("loss");
        for (const char* mode : {"rush", "quarry"}) {
            app_.starter().startMode("gems", mode, 1);
            app_.playFirstMoves(4);
            shoot(mode);
        }

        pick("gems", "challenge", 6);
        shoot("challenge");
        app_.starter().startMode("gems", "puzzle");
        shoot("puzzles");
        pick("gems", "puzzle", 0);
        app_.swap(gems::bestMove(app_.gems().game()).value());
        app_.waitUntil([this] { return app_.screen() == Screen::GameOver; });
        if (everyScreen_)
            film("stars", 40);
        else
            app_.pass(1600ms);
        shoot("solved", true);
        pick("gems", "puzzle", 30);
        shoot("puzzle");
    }

    /// Makes a move, and stops in the middle of its blast if it begins with one.
    bool setsOffABlast() {
        app_.settle();
        const gems::Move move = gems::bestMove(app_.gems().game()).value();
        gems::Turn turn;
        gems::Game(app_.gems().game()).play(move, &turn);
        app_.swap(move);
        if (turn.steps.front().blasts.empty() || app_.gems().game().movesMade() < 4 ||
            app_.gems().isOver())
            return false;
        app_.pass(400ms);
        return true;
    }

    void snake() {
        app_.starter().startMode("snake", "classic", 2);
        shoot("snake-ready");
        app_.playSnake(24);
        shoot("snake", true);
        if (everyScreen_)
            film("snake", 30);
        app_.starter().start(
            *app_.snakePlugin.setupFor("campaign", openShippedBoards("campaign").at(24).board, 2));
        app_.playSnake(9);
        app_.pass(300ms);
        shoot("arena", true);
        forgetUnfinished();
        app_.starter().startMode("snake", "campaign");
        shoot("campaign", true);
        app_.starter().startMode("snake", "versus");
        shoot("versus-picker", true);
        pick("snake", "versus", 1);
        shoot("versus-ready");

        const auto arena = std::get<snake::Arena>(openBoard(shippedBoards("versus").at(1))->board);
        app_.starter().start(snake::matchOn(arena, {.bots = 5}, 3));
        app_.press(Qt::Key_Space);
        app_.pass(2200ms);
        app_.playSnake(7);
        shoot("versus", true);
        app_.passUntil([this] { return app_.snake().phase() == Session::Phase::RoundOver; });
        app_.pass(1s);
        shoot("versus-round");
        app_.passUntil([this] { return app_.screen() == Screen::GameOver; });
        app_.pass(3s);
        shoot("versus-over");
    }

    void snakeDaily() {
        app_.starter().start(app_.snakePlugin.setupFor("daily", 2027'01'08));
        app_.waitUntil([this] { return app_.panelText().contains(Medals::tr("Gold")); });
        app_.playSnake(22);
        shoot("snake-daily");
        app_.passUntil([this] { return app_.screen() == Screen::GameOver; });
        app_.pass(3s);
        shoot("snake-daily-over");
    }

    /// It comes last, since the arrows stay once they have come.
    void snakeByTouch() {
        forgetUnfinished();
        app_.profile.settings.noteTouch();
        app_.profile.settings.choose(SplitClock::choice(), "on");
        app_.screens.navigator().go(route::ModeOptions{"snake", "walled"});
        shoot("snake-options");
        app_.starter().startMode("snake", "walled", 2);
        app_.playSnake(27);
        shoot("snake-touch");
    }

    void editor() {
        for (const auto& [name, path] : {std::pair("editor-gems", shippedBoards("puzzles").at(27)),
                                         {"editor-snake", shippedBoards("campaign").at(56)}}) {
            const AnyBoard board = openBoard(path)->board;
            app_.profile.folder.mkpath("boards");
            const QString copy =
                app_.profile.boardsFolder() + '/' + boardTitle(board) + '.' + boardSuffix(board);
            if (!saveBoard(board, copy))
                qFatal("Cannot save a board.");
            app_.screens.editor().editFile(copy);
            QTest::qWait(4000);
            shoot(name, true);
        }
    }

    void repair() {
        app_.screens.editor().edit(
            *boardFromText("serpentine: gems 1\ntitle: Heart\nrefill: no\ngoal: clear\nboard:\n"
                           "#rg#yb#\nrbgrgyb\ngrybrgw\n#ybgyr#\n##rbg##\n###w###"),
            EditorPage::Source::Lasting);
        app_.press(Qt::Key_F7);
        QTest::qWait(6000);
        shoot("editor-repair", true);
        app_.find<QDialog>()->reject();
    }

    void library() {
        Library& boards = app_.profile.library;
        Pack pack{"For Ana", "Rui"};
        for (const char* folder : {"journey", "puzzles", "campaign"}) {
            const QList<ShippedBoard> shipped = openShippedBoards(folder);
            for (const int place : {11, 19, 33}) {
                pack.boards.push_back(shipped[place].board);
                if (!boards.add(shipped[place].board, boards.root(), {}))
                    qFatal("Cannot save a board.");
            }
        }
        if (!boards.add(pack, boards.root(), {}) || !boards.addFolder("Drafts", boards.root()))
            qFatal("Cannot save a pack.");
        app_.profile.roster.award(Player::ownBoard(boardFingerprint(pack.boards.back())), 3);
        app_.profile.roster.award(Player::ownBoard(boardFingerprint(pack.boards[4])), 2);
        app_.trigger("myBoards");
        QTest::qWait(500);
        shoot("my-boards", true);
        app_.screens.navigator().go(route::PackPicker{std::make_shared<Pack>(pack)});
        shoot("pack");
    }

    void pick(const QString& game, const QString& mode, int index) {
        app_.starter().startMode(game, mode);
        app_.find<QListView>()->setCurrentIndex(app_.find<QListView>()->model()->index(index, 0));
        app_.press(Qt::Key_Return);
        app_.pass(3s);
        app_.settle();
    }

    void shootTabs(const QString& name) {
        QTest::qWait(50);
        auto* tabs = app_.find<QDialog>() ? app_.find<QDialog>()->findChild<QTabBar*>()
                                          : app_.find<QTabBar>();
        for (int tab = 0; tab < (tabs ? tabs->count() : 1); ++tab) {
            if (tabs)
                tabs->setCurrentIndex(tab);
            QTest::qWait(100);
            shoot(name + '-' + QString::number(tab + 1));
        }
    }

    void shoot(const QString& name, bool inManual = false) {
        if (!inManual && !everyScreen_)
            return;
        QCoreApplication::sendPostedEvents();
        app_.passUntil([this] { return !app_.find("veil"); });
        take(name);
    }

    void take(const QString& name) {
        for (int round = 0; round < 3; ++round)
            QCoreApplication::sendPostedEvents();
        app_.pass(1ms);
        QPixmap picture = app_.window.grab();
        if (QWidget* dialog = app_.find<QDialog>(); dialog && dialog->mask().isEmpty())
            picture = dialog->grab();
        else if (dialog)
            dialog->render(&picture, dialog->pos() - app_.window.pos(), dialog->mask());
        if (!picture.save(folder_.filePath(name + ".png")))
            qFatal("Cannot save %s.", qPrintable(name));
    }

    TestWindow app_;
    QDir folder_;
    bool everyScreen_;
};

} // namespace

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    Photographer(QApplication::arguments()).tour();
}
