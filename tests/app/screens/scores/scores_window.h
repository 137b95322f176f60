#pragma once

#include "app/screens/scores/game_dialog.h"
#include "app/screens/scores/game_list.h"
#include "app/screens/scores/ranking/mode_grid.h"
#include "app/screens/scores/ranking/podium_view.h"
#include "app/screens/scores/ranking/score_chart.h"
#include "app/screens/scores/ranking/standing_list.h"
#include "app/screens/scores/scores_page.h"
#include "app/screens/scores/search/games_table.h"
#include "app/screens/scores/shelf/medal_rail.h"
#include "app/screens/share/share_dialog.h"
#include "app/ui/pad_navigation.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace serpentine::samples {

inline const ScoreTable slow{"snake", "classic", "24x16 slow"};
inline const ScoreTable fast{"snake", "classic", "24x16 fast"};

/// The window on Ana's Scores.
struct Scores : TestWindow {
    explicit Scores(const QList<GameRecord>& games = {}) {
        window.resize(800, 600);
        profile.roster.add("Ana");
        for (const GameRecord& one : games)
            profile.roster.add(one.player);
        profile.roster.choose("Ana");
        store(games);
        click("scores");
        finishStoreJobs();
    }

    void open(ScoresPage::Tab tab) const { find<QTabBar>()->setCurrentIndex(tab); }

    template <typename List>
    QStringList spoken() const {
        QStringList rows;
        const QAbstractItemModel& model = *find<List>()->model();
        for (int row = 0; row < model.rowCount(); ++row)
            rows << model.index(row, 0).data().toString();
        return rows;
    }

    template <typename View = GameList>
    QList<qint64> scores() const {
        QList<qint64> found;
        for (int row = 0; const auto one = find<View>()->games().game(row); ++row)
            found << one->score;
        return found;
    }

    template <typename List>
    void pick(int row, Qt::KeyboardModifiers keys = {}) const {
        QCoreApplication::processEvents();
        const List* list = find<List>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, keys,
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    void choose(const QString& button) {
        find<GameDialog>()->findChild<QPushButton*>(button)->click();
        QCoreApplication::processEvents();
    }

    void search(const QString& text) const {
        auto* box = find<QLineEdit>("search");
        box->clear();
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
    }

    bool shows(const QString& text) const {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }
};

inline GameRecord lost(GameRecord record) {
    record.outcome = GameOutcome::Lost;
    return record;
}

inline QList<GameRecord> household() {
    return {game(30, 1, timed, "<b>Zoe</b>"), game(50, 2),     game(7, 3, slow), game(10, 4),
            game(9, 5, slow, "Ben"),          game(4, 6, fast)};
}

using Points = QList<qint64>;

} // namespace serpentine::samples
