#include "core/base/limits.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace serpentine;

namespace {

const QString twoStarts = ">...../....../....../.....<";

int middleOf(const QWidget& widget) {
    return widget.mapTo(widget.window(), widget.rect().center()).y();
}

} // namespace

class EditorPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGoalAndTheLimitComeFirstAndRareSettingsFoldAway() {
        EditorDriver editor;
        const auto isAbove = [&editor](const QString& upper, const QString& lower) {
            return middleOf(editor.control(upper)) < middleOf(editor.control(lower));
        };
        QVERIFY(isAbove("Goal", "Moves") && isAbove("Moves", "Title") && isAbove("Title", "Size"));
        editor.editArena(twoStarts);
        QVERIFY(isAbove("Goal", "Move limit") && isAbove("Move limit", "Title"));
        QVERIFY(!editor.shownText().contains("Snake length"));
        editor.clickButton("More settings");
        QVERIFY(isAbove("Twists", "Snake length"));
    }

    void aLabelIsLevelWithItsField() {
        EditorDriver editor;
        const QWidget& field = editor.control("Moves");
        const auto labels = field.parentWidget()->findChildren<QLabel*>();
        const auto label = std::ranges::find(labels, "Moves", &QLabel::text);
        QVERIFY(label != labels.end());
        QVERIFY(qAbs(middleOf(**label) - middleOf(field)) <= 1);
    }

    void bothGamesHaveMessagesAndAScenery() {
        for (const bool isArena : {false, true}) {
            EditorDriver editor;
            if (isArena)
                editor.editArena(twoStarts);
            QTest::keyClicks(&editor.control("Greeting"), "Hello");
            QTest::keyClicks(&editor.control("Closing message"), "Well done");
            editor.clickButton("The Harbour");
            const auto text = [&editor] { return boardText(editor.page().board()); };
            QVERIFY(text().contains("note: Hello\nclosing: Well done\nscenery: harbour\n"));
            editor.clickButton("The usual");
            QVERIFY(!text().contains("scenery"));
            editor.press("Ctrl+Z");
            QVERIFY(editor.control("The Harbour").property("checked").toBool());
        }
    }

    void twistsAreChosenByTheirPictures() {
        using enum snake::Variant;
        EditorDriver editor;
        editor.editArena(twoStarts, "variants: fog\n");
        editor.clickButton("Rubble");
        editor.clickButton("Peaceful");
        QVERIFY(editor.arena().variants == snake::Variants({Rubble, Fog, Peaceful}));
        editor.clickButton("Fog");
        QVERIFY(editor.arena().variants == snake::Variants({Rubble, Peaceful}));
        editor.press("Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.control("Fog").property("checked").toBool());
        QVERIFY(!editor.control("Peaceful").property("checked").toBool());
    }

    void textIsNeitherCutShortNorTypedPastTheLimit() {
        const QString cakes = QString("🎂").repeated(limits::textCharacters - 1);
        EditorDriver editor;
        editor.editArena(twoStarts, "note: " + cakes + "\n");
        auto& greeting = dynamic_cast<QLineEdit&>(editor.control("Greeting"));
        greeting.setFocus();
        QGuiApplication::clipboard()->setText("abc");
        editor.press("End, Ctrl+V");
        QCOMPARE(greeting.text(), cakes);
        QVERIFY(editor.shownText().contains("room for 200 letters"));
        editor.press("X");
        QVERIFY(!editor.shownText().contains("room for 200 letters"));
        editor.press("Y");
        QVERIFY(editor.shownText().contains("room for 200 letters"));
        QCOMPARE(QString::fromStdString(editor.arena().note), cakes + "x");
        QVERIFY(boardOf(boardText(editor.page().board())) == editor.page().board());
    }

    void theFirstRivalIsOfferedOnceThereIsASeatForIt() {
        EditorDriver editor;
        editor.editArena(">.../..../..../....");
        QVERIFY(!editor.shownText().contains("First rival"));
        editor.press("4");
        editor.click("d4");
        editor.control("First rival").setFocus();
        editor.press("Down, Down");
        QVERIFY(boardText(editor.page().board()).contains("first-rival: ivy"));
        editor.press("Ctrl+Z");
        QVERIFY(editor.arena().firstRival == snake::Rival::Fang);
        QCOMPARE(editor.control("First rival").property("currentText").toString(), "Fang");
    }

    void anArenaWithRivalsIsTestedWithThem() {
        EditorDriver editor;
        editor.editArena(twoStarts);
        auto* bots = editor.page().findChild<QComboBox*>("testBots");
        bots->setCurrentIndex(3);
        editor.control("Rivals").setFocus();
        editor.press("Up");
        QVERIFY(!bots->isVisible());
        int added = -1;
        connect(&editor.page(), &EditorPage::testPlayRequested,
                [&added](const AnyBoard&, int count) { added = count; });
        editor.press("F5");
        QCOMPARE(added, 0);
    }

    void oneTickMakesTheDrawnFruitTheGoal() {
        EditorDriver editor;
        editor.editArena(twoStarts);
        editor.press("5");
        editor.drag("a2", "e2");
        editor.clickButton("All that I drew");
        QCOMPARE(editor.arena().fruitGoal, 5);
    }
};

SERPENTINE_TEST(EditorPropertiesTest)
#include "editor_properties_test.moc"
