#include "app/game/history/history_commands.h"
#include "app/screens/players/player_dialog.h"
#include "app/ui/notice_bar.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

using namespace serpentine;
using namespace serpentine::samples;

/// What is about to be pressed neither moves away nor gets covered.
class SteadinessTest : public QObject {
    Q_OBJECT

    static QRect placeOf(const QWidget& widget) {
        return {widget.mapToGlobal(QPoint()), widget.size()};
    }

    static QList<QRect> buttonsOf(const QDialog& dialog) {
        // Laying out takes more than one round.
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
        QList<QRect> places;
        for (const auto* button : dialog.findChildren<QAbstractButton*>())
            places << placeOf(*button);
        return places;
    }

    static void checkEveryAnswer(QDialog* dialog) {
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        const QList<QRect> first = buttonsOf(*dialog);
        const QList<QCheckBox*> boxes = dialog->findChildren<QCheckBox*>();
        auto* who = dialog->findChild<QComboBox*>();
        for (int index = 0; index < (who ? who->count() : 1); ++index) {
            if (who) {
                who->setCurrentIndex(index);
                Q_EMIT who->activated(index);
            }
            QCOMPARE(buttonsOf(*dialog), first);
            for (QCheckBox* box : boxes + boxes) {
                box->click();
                QCOMPARE(buttonsOf(*dialog), first);
                for (const auto* label : dialog->findChildren<QLabel*>())
                    QVERIFY(label->QLabel::heightForWidth(label->width()) <= label->height());
            }
        }
        dialog->reject();
    }

private Q_SLOTS:
    void aQuestionsButtonsStayInPlace_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void aQuestionsButtonsStayInPlace() {
        QFETCH(const QString, language);
        TestWindow app;
        app.profile.settings.choose(Settings::languageChoice(), language);
        const GameRecord first = game(1);
        app.store({first, game(2), game(3, 0, timed, "Maximiliano Wenceslau de Albuquerque Jr")});
        Roster& roster = app.profile.roster;
        roster.add("Newcomer");
        roster.award("puzzles/first-light", 3);
        app.finishStoreJobs();
        auto* commands = new HistoryCommands(app.profile.scores, roster, &app.window);
        commands->reset({});
        checkEveryAnswer(app.find<QDialog>());
        commands->remove({first.id});
        checkEveryAnswer(app.find<QDialog>());
        for (const auto task : {PlayerDialog::Task::Remove, PlayerDialog::Task::Merge}) {
            (new PlayerDialog(task, roster, app.profile.scores, &app.window))->open();
            checkEveryAnswer(app.find<QDialog>());
        }
    }

    void aNoticeKeepsClearOfEachPagesButtons() {
        TestWindow app;
        app.window.resize(800, 600);
        app.store({game(1)});
        auto* notice = app.window.findChild<NoticeBar*>();
        const auto check = [&] {
            app.finishStoreJobs();
            notice->post("Ana is back, with 120 games, 30 stars and 2 unfinished games.");
            for (const auto* button : app.window.findChildren<QPushButton*>())
                QVERIFY2(!button->isVisible() ||
                             !placeOf(*notice).contains(placeOf(*button).center()),
                         qPrintable(button->text()));
        };
        for (const char* page : {"home", "scores", "calendar", "badges", "rewards", "help"}) {
            app.trigger(page);
            check();
        }
        for (const char* mode : {"journey", "puzzle", "duel", "zen"}) {
            app.starter().startMode("gems", mode);
            check();
        }
    }
};

SERPENTINE_TEST(SteadinessTest)
#include "steadiness_test.moc"
