#include "app/net/plans.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/support/suite.h"
#include "tests/support/together_window.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

using namespace serpentine;
using namespace std::chrono_literals;

class LobbyWindowTest : public QObject {
    Q_OBJECT

    static QString seatIn(const TestWindow& app, int seat) {
        const QWidget* card = app.find("seat" + QString::number(seat));
        return card ? card->accessibleName() + ", " + card->accessibleDescription() : QString();
    }

    static QString troubleIn(const TestWindow& app) {
        const QWidget* view = app.find("outside");
        return view ? view->accessibleName() : QString();
    }

    static snake::Arena ownArena() {
        snake::Arena arena = snake::openArena({14, 12}, snake::Edges::Solid);
        arena.title = "<b>Yard</b>";
        return arena;
    }

private Q_SLOTS:
    void nothingIsOpenedUntilPlayTogetherIsAndNothingStaysOpenAfter() {
        TestWindow app;
        const TogetherWindow together(app);
        app.chooseMode("snake/classic");
        app.trigger("scores");
        app.trigger("home");
        QCOMPARE(app.network.uses, 0);
        together.host("snake");
        const SimulatedGuest& ben = together.invite("Ben");
        app.trigger("home");
        app.answer(QMessageBox::DestructiveRole);
        QVERIFY(app.waitUntil([&] { return !app.screens.together().party(); }));
        together.wait();
        QCOMPARE(ben.guest.trouble(), net::Trouble::HostLeft);
    }

    void aPlayerWithoutANameIsAskedForOne() {
        TestWindow app;
        app.click("together");
        app.click("host/gems");
        QVERIFY(QApplication::activeModalWidget() && !app.screens.together().party());
    }

    void theLeaderChoosesAndEveryoneSeesIt() {
        TestWindow app;
        const TogetherWindow together(app);
        together.host("snake");
        QCOMPARE(seatIn(app, 1), "Ana, Leader");
        QCOMPARE(seatIn(app, 2), "Munch, Bot");
        const SimulatedGuest& ben = together.invite("Ben");
        QCOMPARE(seatIn(app, 2), "Ben, Ready");
        QCOMPARE(app.lastAnnouncement(), "Ben has joined.");

        auto* bots = app.find<QComboBox>("plan/bots");
        QTest::keyClick(bots, Qt::Key_End);
        together.wait();
        QCOMPARE(bots->currentText(), "4 bots");
        QCOMPARE(seatIn(app, 6), "Ziggy, Bot");
        app.click("game/gems");
        together.wait();
        QCOMPARE(ben.guest.plan().game, "gems");
        QCOMPARE(seatIn(app, 3), QString());
        together.pick("seat1", "booster/magnet");
        QCOMPARE(seatIn(app, 1), "Ana, Leader, Magnet");
        app.click("game/snake");
        together.wait();
        QCOMPARE(ben.guest.plan().bots, 5);
    }

    void aBoardOfMyBoardsIsSentAlong() {
        TestWindow app;
        const TogetherWindow together(app);
        QVERIFY(app.profile.library.add(AnyBoard(ownArena()), app.profile.library.root(), {}));
        together.host("snake");
        const SimulatedGuest& ben = together.invite("Ben");
        app.click("board");
        app.press(Qt::Key_End);
        app.press(Qt::Key_Return);
        together.wait();
        QCOMPARE(app.screen(), Screen::Lobby);
        QVERIFY(boardOf(ben.guest.plan()) == AnyBoard(ownArena()));
    }

    void aBoardThatArrivesIsStoredOnlyOnRequest() {
        TestWindow app;
        const TogetherWindow together(app);
        together.visit("Ben", withBoard({}, ownArena()));
        QCOMPARE(app.find("board")->accessibleName(), "<b>Yard</b>");
        QVERIFY(!app.find("plan/bots") && !app.find("start"));
        QCOMPARE(app.find<QLabel>("waiting")->text(), "Ben starts the game.");
        QVERIFY(app.profile.library.list().isEmpty());
        app.click("keep");
        QCOMPARE(app.profile.library.list().size(), 1);
        QCOMPARE(app.screen(), Screen::Lobby);
    }

    void aGameNearbyIsListedAndItsHostMustLetTheWindowIn() {
        TestWindow app;
        const TogetherWindow together(app);
        together.friends.open({versusPlan()});
        net::Guest& ben = together.friends.invite("B&en").guest;
        together.wait();
        app.click("together");
        QCOMPARE(app.find<QAbstractButton>("found")->text(), "Join B&&en · 1 player");
        app.click("found");
        together.wait();
        QCOMPARE(troubleIn(app), "Knock, knock!");
        ben.request({net::Request::Type::Decline, ben.lobby().knocks.at(0).id});
        together.wait();
        QCOMPARE(troubleIn(app), "You were not let in");
        together.wait(10s);
        app.press(Qt::Key_Return);
        together.wait();
        ben.request({net::Request::Type::Admit, ben.lobby().knocks.at(0).id});
        together.wait();
        QCOMPARE(seatIn(app, 2), "Ana, Ready");
    }

    void theHostLetsInByNameAndRemovesForGood() {
        TestWindow app;
        const TogetherWindow together(app);
        together.host("snake");
        const SimulatedGuest& eve = together.friends.add("next door", {.entry = {{{"<i>Eve"}}}});
        together.wait();
        QCOMPARE(app.find<QLabel>("knocker")->text(), "<i>Eve wants to join.");
        QCOMPARE(app.find<QLabel>("knocker")->textFormat(), Qt::PlainText);
        app.click("admit");
        together.wait();
        const QString invite = app.screens.together().party()->invite().text();
        together.pick("seat2", "remove");
        app.answer(QMessageBox::DestructiveRole);
        QVERIFY(app.waitUntil([&] { return eve.guest.trouble() == net::Trouble::Removed; }));
        together.wait();
        QVERIFY(app.screens.together().party()->invite().text() != invite);
    }

    void theInviteIsCopiedWithAnAddressForFarAway() {
        TestWindow app;
        const TogetherWindow together(app);
        together.host("gems");
        app.click("invite");
        app.click("farAway");
        QApplication::clipboard()->clear();
        app.find<QLineEdit>("address")->setText("not one");
        app.click("copy");
        QVERIFY(QApplication::clipboard()->text().isEmpty());
        app.find<QLineEdit>("address")->setText("example.org");
        app.click("copy");
        const Invite invite = *Invite::findIn(QApplication::clipboard()->text());
        QCOMPARE(invite.hosts, (QStringList{"example.org", "192.0.2.7"}));
        QCOMPARE(invite.pass, together.guest().lobby().pass);
    }

    void aPastedInviteThatFailsSaysWhy() {
        TestWindow app;
        const TogetherWindow together(app);
        together.friends.open({versusPlan()});
        Invite invite = app.network.invite();
        QApplication::clipboard()->setText(invite.text().chopped(5));
        app.trigger("paste");
        QVERIFY(app.answer(QMessageBox::AcceptRole).contains("missing or changed"));
        QCOMPARE(app.network.uses, 0);

        ++invite.pass.front();
        app.screens.opener().openText(invite.text());
        together.wait();
        QCOMPARE(troubleIn(app), "This invite does not work any more");
        together.friends.network.setCut(TestNetwork::ownAddress, true);
        app.screens.opener().openText(invite.text());
        together.wait(9s);
        QVERIFY(app.find("outside")->accessibleDescription().contains("firewall"));
    }

    void peopleAtThisComputerSitDownAndWatch() {
        TestWindow app;
        app.profile.roster.add("Cleo");
        const TogetherWindow together(app);
        together.host("snake");
        const SimulatedGuest& ben = together.invite("Ben");
        together.pick("seat3", "add/Cleo");
        QCOMPARE(seatIn(app, 3), "Cleo, ");
        QCOMPARE(ben.guest.lobby().members.at(0).seats, 2);
        together.pick("seat3", "standUp");
        together.pick("seat1", "watch");
        QCOMPARE(app.find<QLabel>("watching")->text(), "Watching: Ana");
        together.pick("watchers", "sitDown");
        QCOMPARE(seatIn(app, 1), "Ana, Leader");
    }

    void emotesGoBothWays() {
        TestWindow app;
        const TogetherWindow together(app);
        SimulatedGuest& ben = together.visit("Ben", versusPlan());
        together.pick("say", "emote1");
        QCOMPARE(ben.cheers.at(0).emote, net::Emote::GoodLuck);
        ben.guest.cheer(net::Emote::Oops);
        together.wait();
        QCOMPARE(app.lastAnnouncement(), "Ben: Oops!");
    }

    void aHostWithGuestsIsAskedBeforeLeaving() {
        TestWindow app;
        const TogetherWindow together(app);
        together.host("snake");
        together.invite("Ben");
        Invite another = app.screens.together().party()->invite();
        ++another.fingerprint.front();
        for (const auto& leave : QList<std::function<void()>>{
                 [&] { app.click("back"); }, [&] { app.trigger("home"); },
                 [&] { app.window.close(); }, [&] { app.starter().startMode("gems", "zen"); },
                 [&] { app.screens.opener().openText(another.text()); }}) {
            leave();
            QVERIFY(app.answer(QMessageBox::RejectRole).contains("ends for everyone"));
            together.wait();
            QVERIFY(app.screen() == Screen::Lobby && app.screens.together().hasGuests());
        }
        app.trigger("back");
        app.answer(QMessageBox::DestructiveRole);
        QVERIFY(app.waitUntil([&] { return app.screen() == Screen::Together; }));
    }
};

SERPENTINE_TEST(LobbyWindowTest)
#include "lobby_window_test.moc"
