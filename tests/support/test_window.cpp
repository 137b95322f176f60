#include "tests/support/test_window.h"

#include "app/game/loop/live_game.h"
#include "core/snake/bots/bot.h"
#include "resources/files/replay_file.h"
#include "resources/speech/announce.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QSqlQuery>
#include <QSqlRecord>

namespace serpentine {
namespace {

using namespace std::chrono_literals;
constexpr auto frame = 16ms;

QString spokenText(const QWidget* widget) {
    return widget ? widget->accessibleName() + ' ' + widget->accessibleDescription() : QString();
}

/// Notices the calls that other threads, and what they set off, post to this one.
class CallWatch : public QObject {
public:
    CallWatch() { qApp->installEventFilter(this); }

    bool sawCall = false;

protected:
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        sawCall = sawCall || event->type() == QEvent::MetaCall;
        return false;
    }
};

} // namespace

TestWindow::TestWindow(const Launch& launch, const QString& folder)
    : profile(folder.isEmpty() ? scratch.path() : folder), appearance(profile.settings, {}),
      gemsPlugin(profile.settings), snakePlugin(profile.settings),
      catalogue({&gemsPlugin, &snakePlugin}), window(profile, appearance, catalogue, network) {
    profile.sound.setMuted(true);
    QObject::connect(&profile.settings, &Settings::changed, &window,
                     [this] { profile.sound.setMuted(true); });
    profile.seeds = SeedSource(1, QDate(2026, 3, 14));
    setDeadlines(QDeadlineTimer::Forever);
    window.launch(launch);
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active.");
}

void TestWindow::setDeadlines(QDeadlineTimer deadline) {
    window.loop().simulate([this] { return clock; }, deadline);
}

gems::GemsSession& TestWindow::gems() {
    return dynamic_cast<gems::GemsSession&>(game().session());
}

snake::SnakeSession& TestWindow::snake() {
    return dynamic_cast<snake::SnakeSession&>(game().session());
}

void TestWindow::skipLessons() {
    Marks learnt;
    for (const GameInfo* game : catalogue.games())
        for (const HelpTopic& topic : game->help())
            learnt["lessons/" + game->id + '/' + (topic.id.isEmpty() ? "introduction" : topic.id)] =
                1;
    profile.roster.award(learnt);
}

QString TestWindow::lastAnnouncement() const {
    const QStringList all = announcementsIn(window);
    return all.isEmpty() ? QString() : all.last();
}

void TestWindow::click(const QString& name) {
    passUntil([this] { return !window.guard().isHolding(); });
    QWidget* widget = find(name);
    QVERIFY2(widget && widget->isEnabled(), qPrintable(name));
    QTest::mouseClick(widget, Qt::LeftButton);
}

void TestWindow::chooseMode(const QString& name) {
    screens.navigator().home();
    click(name.section(u'/', 0, 0) + "/more");
    click(name);
    if (screen() == Screen::ModeOptions)
        click("play");
}

QPushButton* TestWindow::continueButton(const QString& game) {
    screens.navigator().home();
    click(game + "/more");
    return find<QPushButton>(game + "/continue");
}

void TestWindow::takeHelp(const QString& button) {
    click(button);
    if (find("agree"))
        click("agree");
}

void TestWindow::trigger(const QString& action) {
    auto* found = window.menuWidget()->findChild<QAction*>(action);
    QVERIFY2(found && found->isEnabled(), qPrintable(action));
    found->trigger();
}

void TestWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key, modifiers);
}

void TestWindow::press(Key key, Qt::KeyboardModifiers modifiers, bool repeated) {
    const auto send = [&](QEvent::Type type) {
        QKeyEvent event(type, key.symbol, modifiers, key.place, 0, 0, {}, repeated);
        event.ignore();
        // Marked so, Qt does not look for a shortcut by the symbol alone.
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(window.focusWidget(), &event);
        return event.isAccepted();
    };
    if (send(QEvent::ShortcutOverride) ||
        !qt_sendShortcutOverrideEvent(window.focusWidget(), 0, key.symbol, modifiers, {}, repeated))
        send(QEvent::KeyPress);
}

QPoint TestWindow::pointOf(Cell cell) const {
    return view().stage()->spokenBoard()->boardGeometry().centreOf(cell).toPoint();
}

void TestWindow::clickCell(Cell cell) {
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, pointOf(cell));
}

void TestWindow::swap(gems::Move move) {
    clickCell(move.from);
    clickCell(move.to);
}

void TestWindow::steer(Direction direction) {
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    press(keys.at(static_cast<std::size_t>(direction)));
}

void TestWindow::pass(std::chrono::milliseconds time) {
    for (; time > 0ms; time -= frame) {
        network.friends.run(std::min(time, frame));
        if (Party* party = screens.together().party()) {
            party->advance();
            QCoreApplication::sendPostedEvents(party, QEvent::MetaCall);
        }
        window.loop().advance(std::min(time, frame));
    }
}

bool TestWindow::passUntil(const std::function<bool()>& condition) {
    for (auto time = 0ms; time < 10min && !condition(); time += frame)
        pass(frame);
    return condition();
}

bool TestWindow::waitUntil(const std::function<bool()>& condition) {
    return QTest::qWaitFor(
        [&] {
            pass(frame);
            return condition();
        },
        60'000);
}

void TestWindow::settle() {
    const auto isBusy = [this] {
        return isGame(screen()) ? game().live().isBusy() : view().stage()->isBusy();
    };
    const auto isStill = [&] {
        for (int frames = 0; frames < 300 && isBusy(); ++frames)
            pass(frame);
        return !isBusy();
    };
    // The stage may also be waiting for the solver's thread.
    QVERIFY(QTest::qWaitFor(isStill, 60'000));
    pass(frame);
    passUntil([this] { return !window.guard().isHolding(); });
}

void TestWindow::finishStoreJobs() {
    CallWatch watch;
    do {
        window.repaint();
        profile.scores.waitForJobs();
        profile.saves.waitForJobs();
        QCoreApplication::sendPostedEvents();
    } while (std::exchange(watch.sawCall, false));
}

void TestWindow::playFirstMoves(int count) {
    for (int move = 0; move < count; ++move) {
        settle();
        swap(gems().board().moves().front());
    }
}

void TestWindow::playGemsToTheEnd() {
    while (screen() == Screen::Playing) {
        if (const auto move = gems::bestMove(gems().game()))
            swap(*move);
        pass(2s);
        settle();
    }
}

void TestWindow::actInDuelLike(std::string_view bot) {
    const auto action = duelActionOf(*table::find(gems::duelBots, bot), gems().game(), 1);
    const std::size_t inputs = gems().inputs().size();
    if (const auto* boost = std::get_if<gems::Boost>(&action)) {
        click("booster1");
        if (traitsOf(boost->booster).aim == gems::BoosterTraits::Aim::Cell)
            clickCell(boost->cell);
    } else {
        swap(std::get<gems::Move>(action));
    }
    QCOMPARE(gems().inputs().size(), inputs + 1);
}

void TestWindow::playDuelUntil(std::string_view bot, const std::function<bool()>& stop) {
    while (!QTest::currentTestFailed()) {
        QVERIFY(waitUntil(
            [this] { return gems().isOver() || !gems().duelSetup()->botIn(gems().mover()); }));
        settle();
        if (gems().isOver() || (stop && stop()))
            return;
        actInDuelLike(bot);
    }
}

void TestWindow::passTicks(int count) {
    const auto until = snake().ticks() + count;
    QVERIFY(passUntil([&] { return snake().ticks() >= until; }));
}

void TestWindow::playSnake(int fruit) {
    snake::Bot bot(snake::Strength::Hard, 1);
    while (screen() == Screen::Playing && snake().goalProgress() < fruit) {
        if (snake().world().snakes().front().alive && !snake().world().isWon())
            steer(bot.choose(snake().world(), 0));
        const auto ticks = snake().ticks();
        passUntil([&] { return snake().ticks() > ticks || !snake().clockRuns(); });
        pass(frame);
    }
}

QString TestWindow::answer(QMessageBox::ButtonRole role) {
    const auto openBox = [] {
        return qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    };
    if (!QTest::qWaitFor(openBox, 60'000))
        throw std::runtime_error("No message came.");
    // The box takes the focus now, and not after it has closed.
    QCoreApplication::processEvents();
    QMessageBox* box = openBox();
    QString text = box->text();
    for (QAbstractButton* button : box->buttons())
        if (box->buttonRole(button) == role) {
            button->click();
            return text;
        }
    throw std::runtime_error("No such answer to: " + text.toStdString());
}

QString TestWindow::cardText() const {
    return spokenText(find("result"));
}

QString TestWindow::panelText() const {
    return spokenText(find("panel"));
}

void TestWindow::store(const QList<GameRecord>& games) {
    profile.saves.add({.games = games});
    QVERIFY(profile.saves.flush());
}

Recording TestWindow::unfinishedRecording(const GameMeta& meta) {
    return *recordingFromText(profile.unfinished.fetch(meta)->recording);
}

QList<QVariantMap> TestWindow::storedGames() const {
    QList<QVariantMap> games;
    if (!profile.folder.exists("scores.sqlite"))
        return games;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "witness");
        database.setDatabaseName(profile.folder.filePath("scores.sqlite"));
        database.setConnectOptions("QSQLITE_OPEN_READONLY");
        database.open();
        for (QSqlQuery query(
                 "SELECT *, (SELECT name FROM players WHERE id = player_id) AS player FROM games",
                 database);
             query.next();) {
            QVariantMap& game = games.emplace_back();
            for (int column = 0; column < query.record().count(); ++column)
                game[query.record().fieldName(column)] = query.value(column);
        }
    }
    QSqlDatabase::removeDatabase("witness");
    return games;
}

QString TestWindow::writeFile(const QString& name, const QByteArray& content) const {
    QFile file(scratch.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

} // namespace serpentine
