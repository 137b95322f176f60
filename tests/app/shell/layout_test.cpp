#include "app/game/view/page_layout.h"
#include "app/game/view/speech_bubble.h"
#include "resources/files/shipped_boards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"
#include "tests/support/suite.h"
#include "tests/support/text_audit.h"
#include "tests/support/tour.h"

#include <QKeySequence>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>

using namespace serpentine;

/// Every text can be read, in every language, in the smallest window.
class LayoutTest : public QObject {
    Q_OBJECT

    static constexpr QSize smallest{800, 600};

    static void addLanguages() {
        QTest::addColumn<QString>("language");
        // The sanitizers' run is about memory, and one language of each kind shows as much as ten.
        for (const QString& code : SANITIZED ? QStringList{"ja"} : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

    static QStringList faultsOfTour(const QString& language, QSize size) {
        TestWindow app;
        app.profile.settings.choose(Settings::languageChoice(), language);
        app.window.resize(size);
        TextAudit audit;
        QStringList faults;
        tour(app, [&](const QString& place) {
            audit.look(app.window);
            for (const QString& fault : audit.takeFaults())
                faults << place + ": " + fault;
            faults << mnemonicClashesIn(app.window);
            if (app.window.size() != size)
                faults << place + ": The window grew.";
        });
        faults.removeDuplicates();
        return faults;
    }

    static QStringList mnemonicClashesIn(const QWidget& window) {
        QStringList clashes;
        for (const QWidget* menu : window.findChildren<QWidget*>()) {
            if (!qobject_cast<const QMenu*>(menu) && !qobject_cast<const QMenuBar*>(menu))
                continue;
            QHash<QKeySequence, QString> taken;
            for (const QAction* action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                if (!key.isEmpty() && action->isVisible() && taken.contains(key))
                    clashes << "Same mnemonic: " + taken[key] + " | " + action->text();
                if (action->isVisible())
                    taken[key] = action->text();
            }
        }
        return clashes;
    }

    static void verifyNone(const QStringList& faults) {
        // One at a time, since Qt Test cuts a long message short.
        for (const QString& fault : faults)
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(faults.size(), 0);
    }

private Q_SLOTS:
    void theAuditFindsEachKindOfFault() {
        QWidget page;
        page.resize(300, 200);
        const auto put = [&page](const char* text, const QRect& place, int pixels = 14) {
            auto* label = new QLabel(text, &page);
            label->setFont(textFont(pixels));
            label->setGeometry(place);
        };
        put("Sound", {0, 0, 100, 20});
        put("Narrow label", {0, 30, 40, 20});
        put("Tiny", {0, 60, 100, 20}, 8);
        put("Under", {0, 90, 100, 20});
        put("Over", {20, 92, 100, 20});
        page.show();
        TextAudit audit;
        audit.look(page);
        rasterised({60, 20}, 1, [](QPainter& painter, const QRectF& area) {
            drawLettering(painter, area, "Long lettering", {heavyFont(14)});
            drawFitted(painter, area, Qt::TextWordWrap, "A long sentence", textFont(14), ink);
            drawFitted(painter, area, Qt::TextWordWrap, "Shrinks", textFont(24), ink);
        });
        QCOMPARE(
            audit.takeFaults(),
            QStringList({"Cut short: Long lettering", "Cut short: A long sentence",
                         "Clipped: Narrow label", "Too small: Tiny", "Overlap: Under | Over"}));
    }

    void wordsAfterOneThatIsTooWideAreShown() {
        const auto greeting = [](const QString& ending) {
            return rasterised({80, 100}, 1,
                              [&ending](QPainter& painter, const QRectF& area) {
                                  drawFitted(painter, area, Qt::TextWordWrap,
                                             QString(30, u'm') + ending, textFont(14), ink);
                              })
                .toImage();
        };
        QVERIFY(greeting(" from Ana") != greeting(" from Rui"));
    }

    void everyScreenCanBeRead_data() { addLanguages(); }

    void everyScreenCanBeRead() {
        QFETCH(const QString, language);
        verifyNone(faultsOfTour(language, smallest));
    }

    void everyScreenCanBeReadWhenHuge() {
        if (SANITIZED)
            QSKIP("It runs the same code as the small window.");
        verifyNone(faultsOfTour("de", {3840, 2160}));
    }

    void theArrowsForTouchLeaveALessonAllItsRoom() {
        const PageLayout plain(smallest, 1, 4, 0);
        PageLayout touched = plain;
        touched.makeRoomForArrows();
        for (const QRect& bubble : {touched.note, touched.lesson}) {
            QCOMPARE(bubble.size(), plain.lesson.size());
            QVERIFY(!bubble.intersects(touched.arrows) && !bubble.intersects(touched.panel));
        }
    }

    void everyLessonAndTipCanBeRead_data() { addLanguages(); }

    void everyLessonAndTipCanBeRead() {
        QFETCH(const QString, language);
        TestWindow app;
        app.profile.settings.choose(Settings::languageChoice(), language);
        QList<HelpTopic> sayings;
        for (const GameInfo* game : app.catalogue.games()) {
            sayings << game->help();
            sayings.removeIf([](const HelpTopic& one) { return one.picture && one.id.isEmpty(); });
            for (const ModeInfo& mode : game->modes)
                for (const ShippedBoard& one : mode.boards ? mode.boards() : QList<ShippedBoard>())
                    sayings << HelpTopic{.text = translatedBoardText(std::visit(
                                             [](const auto& any) { return any.note; }, one.board))};
        }
        QVERIFY(sayings.size() > 200);
        TextAudit audit;
        for (const HelpTopic& words : std::as_const(sayings)) {
            SpeechBubble bubble(words, nullptr);
            bubble.resize(PageLayout(smallest, 1, 4, 0).lesson.size());
            audit.look(bubble);
        }
        verifyNone(audit.takeFaults());
    }
};

SERPENTINE_TEST(LayoutTest)
#include "layout_test.moc"
