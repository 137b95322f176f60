#include "app/games/gems/gems_plugin.h"
#include "app/games/snake/snake_plugin.h"
#include "app/screens/scores/end_pictures.h"
#include "app/settings/settings.h"
#include "core/gems/search/solver.h"
#include "core/session/gems/gems_session.h"
#include "core/session/replay_text.h"
#include "resources/files/replay_file.h"
#include "tests/support/desk.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

using namespace serpentine;

class EndPicturesTest : public QObject {
    Q_OBJECT

    static constexpr QSize rowSize{84, 60};

    /// A view that paints a game again when it is told to, if that game is on show.
    struct View {
        View() {
            QObject::connect(&pictures, &EndPictures::ready, &pictures, [this](const QUuid& game) {
                if (shown.contains(game))
                    paint(game);
            });
        }

        void paint(const QUuid& game) {
            const QPixmap picture = pictures.picture(game, size, ratio);
            if (picture.isNull() || painted.contains(game))
                return;
            painted[game] = picture.toImage();
            order << game;
        }
        void show(const QList<QUuid>& games) {
            for (const QUuid& game : shown = games)
                paint(game);
        }
        bool settles() {
            return QTest::qWaitFor([this] { return pictures.isIdle(); }, 60'000);
        }
        QImage pictureOf(const QUuid& game) {
            painted.remove(game);
            show({game});
            return settles() ? painted.value(game) : QImage();
        }
        QUuid add(GameRecord game) {
            game.id = QUuid::createUuid();
            return desk.add(game) ? game.id : QUuid();
        }

        QTemporaryDir folder;
        Desk desk{folder.path()};
        Settings settings{desk.roster};
        GemsPlugin gems{settings};
        SnakePlugin snake{settings};
        Catalogue catalogue{{&gems, &snake}};
        EndPictures pictures{desk.keeper, catalogue};
        QSize size = rowSize;
        qreal ratio = 1;
        QList<QUuid> shown;
        QHash<QUuid, QImage> painted;
        QList<QUuid> order;
    };

    static GameRecord played(const Setup& setup, const QStringList& opening = {}) {
        return botGame(setup, "Ana", QDateTime::currentDateTimeUtc(), opening);
    }

    static GameRecord edited(GameRecord game, const std::function<void(Recording&)>& edit) {
        Recording recording = *recordingFromText(game.recording);
        edit(recording);
        game.recording = QString::fromStdString(replayText(recording));
        return game;
    }

    static int brightPixelsInTheMiddleOf(const QImage& picture) {
        int bright = 0;
        for (int y = picture.height() / 4; y < picture.height() * 3 / 4; ++y)
            for (int x = picture.width() / 4; x < picture.width() * 3 / 4; ++x)
                bright += picture.pixelColor(x, y).value() > 200 ? 1 : 0;
        return bright;
    }

private Q_SLOTS:
    void aPictureComesLaterInTheShapeOfItsBoard() {
        View view;
        view.ratio = 2;
        const QUuid gems = view.add(played(view.gems.setupFor("timed", 1)));
        const QUuid snake = view.add(played(view.snake.setupFor("walled", 1)));
        view.show({gems, snake});
        QVERIFY(view.painted.isEmpty());
        QVERIFY(view.settles());
        QCOMPARE(view.painted[gems].height(), 120);
        QVERIFY(qAbs(view.painted[gems].width() - 120) <= 3);
        QCOMPARE(view.painted[snake].width(), 168);
        QVERIFY(view.painted[snake].height() < 120);
        QCOMPARE(view.pictures.picture(gems, rowSize, 2).devicePixelRatio(), 2);
        QVERIFY(view.pictures.isIdle());
    }

    void itShowsTheEndInThePlayersSkin() {
        View view;
        const Setup zen = view.gems.setupFor("zen", 1);
        const auto session = *gems::GemsSession::start(zen);
        const auto lastMove = QString::fromStdString(moveName(session->board().moves().back()));
        QVERIFY(view.pictureOf(view.add(played(zen))) !=
                view.pictureOf(view.add(played(zen, {lastMove}))));

        const GameRecord plain = played(view.snake.setupFor("walled", 1));
        const GameRecord tiger = edited(plain, [](Recording& game) { game.looks = {"tiger"}; });
        QCOMPARE(view.pictureOf(view.add(plain)), view.pictureOf(view.add(plain)));
        QVERIFY(view.pictureOf(view.add(plain)) != view.pictureOf(view.add(tiger)));
    }

    void aSolvedPuzzleIsNotAnEmptyBoard() {
        View view;
        const AnyBoard board = openShippedBoards("puzzles").at(10).board;
        QStringList moves;
        for (const gems::Move move : solve(std::get<gems::Design>(board)).moves)
            moves << QString::fromStdString(moveName(move));
        const QUuid game = view.add(played(*view.gems.setupFor("puzzle", board, 1), moves));
        QVERIFY(brightPixelsInTheMiddleOf(view.pictureOf(game)) > 50);
    }

    void highContrastHasItsOwnPictures() {
        const auto restore = qScopeGuard([] { QApplication::setPalette(QPalette()); });
        View view;
        const QUuid game = view.add(played(view.gems.setupFor("timed", 1)));
        const auto pictureIn = [&](Theme::Kind theme) {
            QApplication::setPalette(Theme::of(theme).palette());
            return view.pictureOf(game);
        };
        QCOMPARE(pictureIn(Theme::Kind::Light), pictureIn(Theme::Kind::Dark));
        QVERIFY(pictureIn(Theme::Kind::HighContrast) != pictureIn(Theme::Kind::Dark));
    }

    void aGameWithoutAUsableRecordingIsTriedOnce() {
        View view;
        const GameRecord good = played(view.gems.setupFor("timed", 1));
        QList<QUuid> games{QUuid::createUuid(),
                           view.add(edited(good, [](Recording& game) { ++game.score; }))};
        for (const QString& text : {QString(), QString("nonsense"), good.recording.left(200)}) {
            GameRecord game = good;
            game.recording = text;
            games << view.add(game);
        }
        view.show(games);
        QVERIFY(view.settles());
        view.show(games);
        QVERIFY(view.pictures.isIdle());
        QVERIFY(view.painted.isEmpty());
    }

    void rowsThatHaveScrolledAwayAreNotDrawn() {
        View view;
        const GameRecord game = played(view.gems.setupFor("timed", 1));
        QList<QUuid> games;
        while (games.size() < 30)
            games << view.add(game);
        // Scrolling paints only the row that has come into view.
        for (qsizetype top = 0; top + 5 <= games.size(); ++top) {
            view.shown = games.mid(top, 5);
            view.paint(view.shown.last());
            QCoreApplication::sendPostedEvents(&view.pictures);
        }
        QVERIFY(view.settles());
        QCOMPARE(view.painted.size(), 5);
        // The first was under way.
        QCOMPARE(view.pictures.bytesKept(), 6 * view.painted[games.last()].sizeInBytes());
    }

    void aLongRecordingLetsTheOthersGoFirst() {
        View view;
        const auto zen = *gems::GemsSession::start(view.gems.setupFor("zen", 1));
        while (zen->inputs().size() < 30'000)
            zen->input(moveName(zen->board().moves().front()));
        const QUuid slow = view.add(recordOf(*zen, "Ana", QDateTime::currentDateTimeUtc()));
        const QUuid quick = view.add(played(view.gems.setupFor("timed", 1)));
        view.show({slow, quick});
        QVERIFY(view.settles());
        QCOMPARE(view.order, (QList{quick, slow}));
    }

    void theCacheIsBounded() {
        View view;
        const QUuid game = view.add(played(view.gems.setupFor("timed", 1)));
        qsizetype made = 0;
        for (view.size = {900, 900}; made <= EndPictures::mostBytes; view.size += {1, 1})
            made += std::max<qsizetype>(view.pictureOf(game).sizeInBytes(), 1 << 20);
        QVERIFY(view.pictures.bytesKept() > EndPictures::mostBytes / 2);
        QVERIFY(view.pictures.bytesKept() <= EndPictures::mostBytes);
    }
};

SERPENTINE_TEST(EndPicturesTest)
#include "end_pictures_test.moc"
