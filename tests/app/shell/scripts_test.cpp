#include "app/screens/players/player_dialog.h"
#include "app/shell/seed_dialog.h"
#include "resources/files/shipped_boards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/mnemonic.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QGlyphRun>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QTextLayout>

using namespace serpentine;

/// Writing that is not Latin: its faces, and typing it through an input method.
class ScriptsTest : public QObject {
    Q_OBJECT

    static QStringList familiesThatDraw(const QString& text, const QFont& font) {
        QTextLayout layout(text, font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        QStringList families;
        for (const QGlyphRun& run : layout.glyphRuns())
            families << (run.glyphIndexes().contains(0) ? "none" : run.rawFont().familyName());
        families.removeDuplicates();
        return families;
    }

    static void compose(QWidget& field, const QString& draft, const QString& chosen) {
        QVERIFY(field.testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent drafting(draft, {});
        QApplication::sendEvent(&field, &drafting);
        QInputMethodEvent choosing;
        choosing.setCommitString(chosen);
        QApplication::sendEvent(&field, &choosing);
    }

private Q_SLOTS:
    void everyLetterOfALanguageIsInOurFaces_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyLetterOfALanguageIsInOurFaces() {
        QFETCH(const QString, language);
        TestWindow app;
        app.profile.settings.choose(Settings::languageChoice(), language);
        QSet<QChar> letters;
        for (const QChar sign : QString::fromUtf8(
                 contentsOf(SOURCE_DIR "/translations/serpentine_" + language + ".ts")))
            if (sign.isLetter() || sign.isPunct())
                letters << sign;
        for (const QFont& font : {titleFont(20), heavyFont(20), textFont(20)}) {
            const auto isOurs = [&font](const QString& family) {
                return std::ranges::any_of(font.families(), [&family](const QString& ours) {
                    return family.startsWith(ours);
                });
            };
            for (const QChar letter : std::as_const(letters))
                QVERIFY2(std::ranges::all_of(familiesThatDraw(letter, font), isOurs),
                         qUtf8Printable(letter));
        }
    }

    void aSharedCharacterIsDrawnInTheWayOfTheLanguage() {
        TestWindow app;
        const QFont atLaunch = QApplication::font();
        for (const auto& [language, family] :
             {std::pair("ja", "MotoyaLMaru"), {"zh_CN", "WenQuanYi Micro Hei"}}) {
            app.profile.settings.choose(Settings::languageChoice(), language);
            for (const QFont& font : {titleFont(20), textFont(20), QApplication::font()})
                QCOMPARE(familiesThatDraw("直", font), QStringList{family});
            QVERIFY(familiesThatDraw("Ana", QApplication::font()) != QStringList{family});
        }
        app.profile.settings.choose(Settings::languageChoice(), "en");
        QCOMPARE(heavyFont(20).families(), QStringList{"Manrope"});
        QCOMPARE(QApplication::font(), atLaunch);
    }

    void aShippedBoardComesToTheEditorInTheLanguage() {
        TestWindow app;
        app.profile.settings.choose(Settings::languageChoice(), "ru");
        app.screens.editor().editFile(shippedBoards("puzzles").first());
        QVERIFY2(app.window.windowTitle().contains(translatedBoardText("First Light")),
                 qUtf8Printable(app.window.windowTitle()));
        QVERIFY(!app.window.windowTitle().contains("First Light"));
    }

    void aMnemonicInBracketsIsNotShownOnAButton() {
        QCOMPARE(shownWords("開く(&O)…"), "開く…");
        QCOMPARE(shownWords("&Open…"), "Open…");
        QCOMPARE(shownWords(withoutMnemonic("R&B (&c)")), "R&B (&c)");
    }

    void aNameIsTypedThroughAnInputMethod() {
        TestWindow app;
        (new PlayerDialog(PlayerDialog::Task::Add, app.profile.roster, app.profile.scores,
                          &app.window))
            ->open();
        auto* field = app.find<QDialog>()->findChild<QLineEdit*>();
        compose(*field, "さくら", "桜");
        QTest::keyClick(field, Qt::Key_Return);
        app.finishStoreJobs();
        QCOMPARE(app.profile.roster.current().name, "桜");
    }

    void aNameThatNobodyChoseSignsNothingInAnyLanguage() {
        TestWindow app;
        for (const auto& [name, signature] :
             {std::pair("Spieler", ""), {"玩家", ""}, {"Ana", "Ana"}}) {
            app.profile.roster.add(name);
            app.profile.roster.choose(name);
            QCOMPARE(app.profile.roster.current().name, name);
            QCOMPARE(app.profile.roster.signature(), signature);
        }
    }

    void aGameNumberMayBeTypedInWideDigits() {
        const TestWindow app;
        SeedDialog dialog(app.catalogue, false, nullptr);
        compose(*dialog.findChild<QLineEdit*>(), "４", "４２");
        QCOMPARE(dialog.seed(), 42U);
    }

    void anInputMethodDoesNotTakeTheKeysOfAGame() {
        const TestWindow app({.game = "snake", .mode = "classic", .seed = 1});
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QApplication::sendEvent(app.window.focusWidget(), &query);
        QVERIFY(!query.value(Qt::ImEnabled).toBool());
    }
};

SERPENTINE_TEST(ScriptsTest)
#include "scripts_test.moc"
