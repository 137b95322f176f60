// screenshots FOLDER makes the pictures of the manual.
// screenshots FOLDER THEME WIDTH HEIGHT [LANGUAGE] makes one of every screen, to look over.

#include "app/game/catalogue/mode_parts.h"
#include "app/game/current/game_results.h"
#include "app/game/stage/medals.h"
#include "app/games/snake/split_clock.h"
#include "core/session/games.h"
#include "resources/files/replay_file.h"
#include "resources/files/shipped_boards.h"
#include "tests/screenshots/camera.h"
#include "tests/screenshots/household.h"
#include "tests/screenshots/present_scenes.h"
#include "tests/screenshots/together_scenes.h"
#include "tests/support/played_games.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QDialog>
#include <QListView>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// Sets up each scene.
class Photographer : private Camera {
public:
    explicit Photographer(const QStringList& arguments) : Camera(arguments) {}

    void tour() {
        QTest::qWait(100); // The new size arrives, and would pause a game.
        shoot("home-new");
        lessons();
        app().trigger("scores");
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
        shootPresent(*this);
        progress();
        app().trigger("help");
        shoot("help", true);
        shootTabs("help");
        snakeByTouch();
        app().trigger("settings");
        shootTabs("settings");
        app().find<QDialog>()->reject();
        history();
        shootTogether(*this);
    }

private:
    /// What a newcomer sees. Ana, who follows, needs no lessons.
    void lessons() {
        for (const auto& [name, setup] :
             {std::pair("lesson-gems", app().gemsPlugin.setupFor("timed", 1)),
              {"lesson-snake", app().snakePlugin.setupFor("classic", 1)}}) {
            app().starter().start(setup);
            app().pass(3s);
            shoot(name, setup.game == "gems");
        }
    }

    void chapters() {
        for (const GameInfo* game : app().catalogue.games()) {
            for (const ModeInfo& mode : game->modes) {
                for (int place = 0; const Chapter& chapter : mode.chapters) {
                    app().starter().start(
                        *game->plugin->setupFor(mode.id, mode.boards()[place + 2].board, 1));
                    app().pass(3s);
                    shoot("chapter-" + game->id + QString::number(place += chapter.boards));
                }
            }
        }
    }

    void duel() {
        for (const gems::DuelBot& bot : gems::ladder.first(5))
            app().profile.roster.award({{"badges/gems-ladder/" + QString::fromUtf8(bot.name), 1}});
        app().chooseMode("gems/duel");
        shoot("duel-rivals", true);
        app().click("play");
        app().playDuelUntil("best", [this] { return app().gems().game().duel()->round() == 3; });
        app().pass(2s);
        shoot("duel", true);
        app().playDuelUntil("best");
        app().pass(3s);
        shoot("duel-over");
    }

    /// Every frame of a long cascade, 25 to the second.
    void cascade() {
        app().starter().startMode("gems", "classic");
        const auto spectacle = [this]() -> std::optional<gems::Move> {
            for (const gems::Move move : app().gems().board().moves()) {
                gems::Turn turn;
                gems::Game(app().gems().game()).play(move, &turn);
                if (turn.steps.size() > 4 && !turn.steps.front().blasts.empty())
                    return move;
            }
            return std::nullopt;
        };
        for (app().settle(); !spectacle(); app().settle())
            app().swap(gems::bestMove(app().gems().game()).value());
        app().pass(2s);
        app().swap(*spectacle());
        film("cascade", 100);
    }

    /// A few weeks of games by two people, for whom a bot plays.
    void household() {
        app().profile.seeds = SeedSource(1); // The Daily's picture shows the real day.
        app().trigger("home");
        app().profile.roster.add("Ana");
        app().profile.roster.add("Rui");
        app().profile.roster.choose("Ana");
        app().skipLessons();
        QList<GameRecord> games;
        for (int daysAgo = 24; daysAgo > 0; --daysAgo) {
            const QDateTime when = app().profile.seeds.now().addDays(-daysAgo);
            const auto seed = static_cast<std::uint64_t>(daysAgo) + 100;
            if (daysAgo % 7 != 5)
                games << botGame(app().gemsPlugin.setupFor("daily", dailySeed(when.date())), "Ana",
                                 when.addDays(daysAgo == 9));
            if (daysAgo % 3 == 1)
                games << botGame(app().snakePlugin.setupFor("daily", dailySeed(when.date())), "Ana",
                                 when);
            games << botGame(app().gemsPlugin.setupFor("timed", seed),
                             daysAgo % 2 == 0 ? "Ana" : "Rui", when)
                  << botGame(app().snakePlugin.setupFor("walled", seed),
                             daysAgo % 3 == 0 ? "Ana" : "Rui", when);
        }
        app().store(games);
        app().finishStoreJobs();
    }

    /// Or a new game would ask whether to replace them.
    void forgetUnfinished() {
        app().trigger("home");
        for (const GameMeta& info : app().profile.unfinished.list())
            app().profile.unfinished.remove(info);
    }

    void progress() {
        forgetUnfinished();
        app().starter().beat(*recordingFromText(
            botGame(app().snakePlugin.setupFor("classic", 5), "Rui", {}).recording));
        app().playSnake(6);
        shoot("beat-this", true);
        app().screens.replay().watch(*recordingFromText(
            botGame(app().gemsPlugin.setupFor("timed", 55), "Rui", {}).recording));
        shoot("replay-new");
        app().click("beat");
        app().playGemsToTheEnd();
        app().pass(2s);
        shoot("rival-beaten");
        for (const auto& [action, name] : {std::pair("home", "home"),
                                           {"calendar", "calendar"},
                                           {"badges", "badges"},
                                           {"rewards", "rewards"}}) {
            app().trigger(action);
            app().finishStoreJobs();
            shoot(name, true);
        }
        app().trigger("home");
        for (const auto& [button, name] : {std::pair("menu", "menu"),
                                           {"back", "home-again"},
                                           {"gems/more", "modes"},
                                           {"gems/timed", "options"}}) {
            app().click(button);
            app().finishStoreJobs();
            shoot(name, QLatin1StringView(name) == u"modes");
        }
    }

    void gems() {
        for (std::uint64_t seed = 1; seed <= 7; ++seed) {
            app().starter().startMode("gems", "timed", seed);
            app().playGemsToTheEnd();
        }
        app().pass(5s);
        shoot("game-over");
        app().click("watch");
        app().pass(9s);
        shoot("replay", true);

        app().starter().startMode("gems", "timed", 11);
        app().playFirstMoves(2);
        app().settle();
        app().click("hint");
        shoot("hint-price");
        app().click("agree");
        app().press(Qt::Key_Space);
        app().pass(2s);
        shoot("gems-hint");
        app().press(Qt::Key_P);
        shoot("paused");

        const QList<ShippedBoard> journey = openShippedBoards("journey");
        for (int board = 0; board < 13; ++board)
            app().profile.roster.award(journey.at(board).id, 1 + board * 5 % 3);
        app().starter().startMode("gems", "journey");
        shoot("journey", true);
        app().screens.navigator().go(
            route::ModePicker{.game = "gems", .mode = "journey", .won = 8});
        app().pass(900ms);
        shoot("celebration");
        const auto startBoard = [&](qsizetype place, std::uint64_t seed) {
            forgetUnfinished();
            app().starter().start(
                *app().gemsPlugin.setupFor("journey", journey.at(place).board, seed));
        };
        startBoard(journey.size() - 1, 1);
        app().pass(1s);
        shoot("goal-card");
        app().pass(2s);
        shoot("obstacles", true);
        // The first game on this board in which a blast goes off before the end.
        std::uint64_t seed = 1;
        for (startBoard(6, seed); !setsOffABlast(); app().pass(200ms))
            if (app().gems().isOver())
                startBoard(6, ++seed);
        shoot("gems", true);
        app().playGemsToTheEnd();
        app().pass(1200ms);
        shoot("result", true);
        startBoard(13, 1);
        while (!app().gems().isOver())
            app().playFirstMoves(1);
        app().settle();
        app().pass(2s);
        shoot("loss");
        for (const char* mode : {"rush", "quarry"}) {
            app().starter().startMode("gems", mode, 1);
            app().playFirstMoves(4);
            shoot(mode);
        }

        pick("gems", "challenge", 6);
        shoot("challenge");
        app().starter().startMode("gems", "puzzle");
        shoot("puzzles");
        pick("gems", "puzzle", 0);
        app().swap(gems::bestMove(app().gems().game()).value());
        app().waitUntil([this] { return app().screen() == Screen::GameOver; });
        if (takesEveryScreen())
            film("stars", 40);
        else
            app().pass(1600ms);
        shoot("solved", true);
        pick("gems", "puzzle", 30);
        shoot("puzzle");
    }

    /// Makes a move, and stops in the middle of its blast if it begins with one.
    bool setsOffABlast() {
        app().settle();
        const gems::Move move = gems::bestMove(app().gems().game()).value();
        gems::Turn turn;
        gems::Game(app().gems().game()).play(move, &turn);
        app().swap(move);
        if (turn.steps.front().blasts.empty() || app().gems().game().movesMade() < 4 ||
            app().gems().isOver())
            return false;
        app().pass(400ms);
        return true;
    }

    void snake() {
        app().starter().startMode("snake", "classic", 2);
        shoot("snake-ready");
        app().playSnake(24);
        shoot("snake", true);
        if (takesEveryScreen())
            film("snake", 30);
        app().starter().start(
            *app().snakePlugin.setupFor("campaign", openShippedBoards("campaign").at(24).board, 2));
        app().playSnake(9);
        app().pass(300ms);
        shoot("arena", true);
        forgetUnfinished();
        app().starter().startMode("snake", "campaign");
        shoot("campaign", true);
        app().starter().startMode("snake", "versus");
        shoot("versus-picker", true);
        pick("snake", "versus", 1);
        shoot("versus-ready");

        const auto arena = std::get<snake::Arena>(openBoard(shippedBoards("versus").at(1))->board);
        app().starter().start(snake::matchOn(arena, {.bots = 5}, 3));
        app().press(Qt::Key_Space);
        app().pass(2200ms);
        app().playSnake(7);
        shoot("versus", true);
        app().passUntil([this] { return app().snake().phase() == Session::Phase::RoundOver; });
        app().pass(1s);
        shoot("versus-round");
        app().passUntil([this] { return app().screen() == Screen::GameOver; });
        app().pass(3s);
        shoot("versus-over");
    }

    void snakeDaily() {
        app().starter().start(app().snakePlugin.setupFor("daily", 2027'01'08));
        app().waitUntil([this] { return app().panelText().contains(Medals::tr("Gold")); });
        app().playSnake(22);
        shoot("snake-daily");
        app().passUntil([this] { return app().screen() == Screen::GameOver; });
        app().pass(3s);
        shoot("snake-daily-over");
    }

    /// It comes last, since the arrows stay once they have come.
    void snakeByTouch() {
        forgetUnfinished();
        app().profile.settings.noteTouch();
        app().profile.settings.choose(SplitClock::choice(), "on");
        app().screens.navigator().go(route::ModeOptions{"snake", "walled"});
        shoot("snake-options");
        app().starter().startMode("snake", "walled", 2);
        app().playSnake(27);
        shoot("snake-touch");
    }

    void editor() {
        for (const auto& [name, path] : {std::pair("editor-gems", shippedBoards("puzzles").at(27)),
                                         {"editor-snake", shippedBoards("campaign").at(56)}}) {
            const AnyBoard board = openBoard(path)->board;
            app().profile.folder.mkpath("boards");
            const QString copy =
                app().profile.boardsFolder() + '/' + boardTitle(board) + '.' + boardSuffix(board);
            if (!saveBoard(board, copy))
                qFatal("Cannot save a board.");
            app().screens.editor().editFile(copy);
            QTest::qWait(4000);
            if (auto* heat = app().find<QAbstractButton>("heat"))
                heat->setChecked(true);
            shoot(name, true);
        }
    }

    /// It comes last, since it brings new players and many stars.
    void history() {
        forgetUnfinished();
        playHousehold(app().profile, app().catalogue, app().profile.seeds.now());
        app().finishStoreJobs();
        const auto shootWithPictures = [this](const QString& name, bool inManual) {
            QTest::qWait(3000);
            shoot(name, inManual);
        };
        app().trigger("scores");
        shootWithPictures("scores", true);
        shootTabs("scores");
        const auto timed = *startSession(app().gemsPlugin.setupFor("timed", 1));
        app().screens.navigator().go(route::TopScores{*GameResults::tableOf(*timed)});
        shootWithPictures("top-scores", true);
        app().screens.navigator().go(route::TopScores{{"snake", "versus"}});
        shootWithPictures("standings", false);
    }

    void repair() {
        app().screens.editor().edit(
            *boardFromText("serpentine: gems 1\ntitle: Heart\nrefill: no\ngoal: clear\nboard:\n"
                           "#rg#yb#\nrbgrgyb\ngrybrgw\n#ybgyr#\n##rbg##\n###w###"),
            EditorPage::Source::Lasting);
        app().press(Qt::Key_F7);
        QTest::qWait(6000);
        shoot("editor-repair", true);
        app().find<QDialog>()->reject();
    }

    void pick(const QString& game, const QString& mode, int index) {
        app().starter().startMode(game, mode);
        app().find<QListView>()->setCurrentIndex(app().find<QListView>()->model()->index(index, 0));
        app().press(Qt::Key_Return);
        app().pass(3s);
        app().settle();
    }
};

} // namespace

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    Photographer(QApplication::arguments()).tour();
}
