#include "tests/support/tour.h"

#include "app/game/history/history_commands.h"
#include "app/screens/players/player_dialog.h"
#include "app/screens/share/share_dialog.h"
#include "resources/files/shipped_boards.h"
#include "tests/support/played_games.h"
#include "tests/support/together_window.h"

#include <QTabBar>

namespace serpentine {
namespace {

using namespace std::chrono_literals;

class Tour {
public:
    Tour(TestWindow& app, const std::function<void(const QString&)>& look)
        : app_(app), look_(look), together_(app) {}

    void go() {
        pages();
        gems();
        duel();
        snake();
        present();
        editor();
        history();
        together();
        questions();
    }

private:
    void look(const QString& place) {
        // Each level of nested layouts takes one round of events.
        for (int round = 0; round < 6; ++round)
            QCoreApplication::processEvents();
        look_(place);
    }

    void lookAtTabs(const QString& place) {
        look(place);
        for (QTabBar* tabs : app_.window.findChildren<QTabBar*>()) {
            for (int turn = 1; tabs->isVisible() && turn < tabs->count(); ++turn) {
                tabs->setCurrentIndex((tabs->currentIndex() + 1) % tabs->count());
                app_.finishStoreJobs();
                look(place + '/' + QString::number(tabs->currentIndex()));
            }
        }
    }

    void lookAtDialog(const QString& place) {
        QVERIFY2(app_.waitUntil([this] { return app_.find<QDialog>() != nullptr; }),
                 qPrintable(place));
        app_.finishStoreJobs();
        look(place);
        app_.find<QDialog>()->reject();
    }

    void start(const Setup& setup, const QString& place) {
        app_.trigger("home");
        for (const GameMeta& unfinished : app_.profile.unfinished.list())
            app_.profile.unfinished.remove(unfinished);
        app_.starter().start(setup);
        app_.pass(600ms);
        look(place);
    }

    void lookAtResult(const QString& place) {
        QVERIFY(app_.passUntil([this] { return app_.screen() == Screen::GameOver; }));
        app_.finishStoreJobs();
        app_.pass(4s);
        look(place);
    }

    void pages() {
        look("home");
        for (const char* button : {"menu", "back", "gems/more", "gems/timed", "back", "back",
                                   "snake/more", "snake/classic", "play", "pause"}) {
            app_.click(button);
            look(button);
        }
        for (const char* page : {"scores", "calendar", "badges", "rewards", "myBoards", "help"}) {
            app_.trigger(page);
            app_.finishStoreJobs();
            lookAtTabs(page);
        }
        for (const GameInfo* game : app_.catalogue.games()) {
            for (const ModeInfo& mode : game->modes) {
                if (!mode.hasPicker())
                    continue;
                app_.starter().startMode(game->id, mode.id);
                look(mode.id);
            }
        }
    }

    void gems() {
        for (const char* mode : {"timed", "classic", "rush", "quarry"})
            start(app_.gemsPlugin.setupFor(mode, 1), mode);
        const QList<ShippedBoard> journey = openShippedBoards("journey");
        start(*app_.gemsPlugin.setupFor("journey", journey.last().board, 1), "goals");
        start(*app_.gemsPlugin.setupFor("journey", journey.first().board, 1), "lesson");
        app_.skipLessons();
        app_.settle();
        app_.click("hint");
        look("hint");
        app_.click("agree");
        app_.playGemsToTheEnd();
        lookAtResult("won");
        start(app_.gemsPlugin.setupFor("zen", 1), "zen");
        app_.playFirstMoves(1);
        app_.settle();
        app_.click("pause");
        app_.click("finish");
        lookAtResult("finished");
        app_.click("watch");
        look("replay");
        app_.click("share");
        QVERIFY(app_.waitUntil([this] { return app_.find("saveClip") != nullptr; }));
        lookAtDialog("share");
    }

    void duel() {
        app_.chooseMode("gems/duel");
        app_.click("play");
        app_.settle();
        look("duel/board");
    }

    void snake() {
        start(*app_.snakePlugin.setupFor("campaign", openShippedBoards("campaign").last().board, 1),
              "arena");
        start(app_.snakePlugin.setupFor("walled", 1), "walled");
        app_.steer(Direction::Up);
        lookAtResult("crash");
        const auto arena = std::get<snake::Arena>(openShippedBoards("versus").first().board);
        start(snake::matchOn(arena, {.bots = 1}, 3), "versus/ready");
        app_.press(Qt::Key_Space);
        app_.passUntil([this] { return app_.snake().phase() == Session::Phase::RoundOver; });
        app_.pass(1s);
        look("versus/round");
        lookAtResult("versus/result");
    }

    void present() {
        const auto pack = std::make_shared<Pack>(Pack{
            .title = "Ana", .author = "Rui", .boards = {openShippedBoards("puzzles")[0].board}});
        QVERIFY(app_.profile.library.add(*pack, app_.profile.library.root(), {}));
        app_.trigger("myBoards");
        look("myBoards/full");
        new ShareDialog(*pack, app_.window);
        lookAtDialog("present");
        app_.screens.navigator().go(route::PackPicker{pack});
        look("pack");
        app_.screens.navigator().go(route::PackEnding{pack});
        app_.pass(2s);
        look("pack/ending");
        app_.screens.opener().openText(
            botGame(app_.gemsPlugin.setupFor("timed", 1), "Rui", {}).recording);
        QVERIFY(app_.waitUntil([this] { return app_.find("beat") != nullptr; }));
        look("challenge");
    }

    void editor() {
        for (const char* folder : {"puzzles", "campaign"}) {
            app_.screens.editor().editFile(shippedBoards(folder).first());
            lookAtTabs(QStringLiteral("editor/") + folder);
        }
    }

    void history() {
        app_.trigger("scores");
        app_.finishStoreJobs();
        lookAtTabs("scores/full");
        app_.screens.navigator().go(route::TopScores{{"snake", "versus"}});
        app_.finishStoreJobs();
        look("standings");
        (new HistoryCommands(app_.profile.scores, app_.profile.roster, &app_.window))->reset({});
        lookAtDialog("reset");
    }

    void together() {
        app_.trigger("together");
        look("together");
        together_.host("gems");
        look("lobby/gems");
        together_.host("snake");
        together_.invite("Ben");
        together_.friends.add("next door", {.entry = {{{"Maximiliane"}}}});
        together_.wait();
        look("lobby/snake");
        app_.click("invite");
        app_.click("farAway");
        lookAtDialog("invite");
        together_.goHome();

        together_.visit("Cleo", versusPlan()).guest.cheer(net::Emote::Hello);
        look("lobby/guest");
        together_.friends.guests.back().guest.request({net::Request::Type::Play});
        together_.wait();
        look("match");
        app_.click("pause");
        look("match/menu");
        together_.friends.host.reset();
        together_.wait();
        look("match/stopped");
        app_.trigger("back");
        look("lobby/closed");
    }

    void questions() {
        app_.starter().startMode("snake", "classic");
        app_.steer(Direction::Up);
        app_.trigger("home");
        look("home/unfinished");
        using enum PlayerDialog::Task;
        for (const auto task : {Add, Rename, Merge, Remove}) {
            (new PlayerDialog(task, app_.profile.roster, app_.profile.scores, &app_.window))
                ->open();
            lookAtDialog("players");
        }
        for (const char* action : {"playSeed", "about"}) {
            app_.trigger(action);
            lookAtDialog(action);
        }
        app_.trigger("settings");
        lookAtTabs("settings");
    }

    TestWindow& app_;
    const std::function<void(const QString&)>& look_;
    TogetherWindow together_;
};

} // namespace

void tour(TestWindow& app, const std::function<void(const QString& place)>& look) {
    Tour(app, look).go();
}

} // namespace serpentine
