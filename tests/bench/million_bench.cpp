#include "app/data/deletions.h"
#include "app/data/players/player_changes.h"
#include "app/screens/scores/ranking/mode_grid.h"
#include "app/screens/scores/scores_page.h"
#include "app/screens/scores/search/games_table.h"
#include "app/screens/scores/search/search_bar.h"
#include "app/screens/scores/shelf/medal_rail.h"
#include "tests/bench/million_games.h"
#include "tests/bench/percentile.h"
#include "tests/bench/private_desktop.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace serpentine {
namespace {

void millionMigration(benchmark::State& state) {
    const QString folder = million().path();
    double longestSilence = 0;
    for ([[maybe_unused]] auto round : state) {
        QElapsedTimer silence;
        silence.start();
        orThrow(Store::open(UserFolders(folder), {.progress = [&](double) {
                                longestSilence = std::max(longestSilence,
                                                          static_cast<double>(silence.restart()));
                            }}));
    }
    state.counters["longest_silence_ms"] = longestSilence;
}

/// The time to the menu's first picture, against that with no history.
void millionLaunch(benchmark::State& state) {
    openMillion();
    const QTemporaryDir none;
    PrivateDesktop desktop;
    const auto launchIn = [&desktop](const QString& folder) {
        return desktop.launch({PROGRAM_DIR "/serpentine", "--data-dir", folder}, false)
            .firstPictureMs;
    };
    std::vector<double> ratios;
    // Each goes first in every other round.
    for ([[maybe_unused]] auto round : state) {
        const bool millionFirst = ratios.size() % 2 == 0;
        const double first = launchIn(millionFirst ? million().path() : none.path());
        const double second = launchIn(millionFirst ? none.path() : million().path());
        ratios.push_back(millionFirst ? first / second : second / first);
    }
    state.counters["time_ratio"] = percentile(ratios, 50);
}

using Timer = std::function<void(const QString& name, const std::function<void()>& action)>;

void visitRankings(TestWindow& app, const Timer& time) {
    for (int row = 0; row < app.find<ModeGrid>()->model()->rowCount(); ++row) {
        const QString mode = app.find<ModeGrid>()->model()->index(row, 0).data().toString();
        time(mode, [&] { Q_EMIT app.find<ModeGrid>()->picked(row); });
        if (auto* choice = app.find<QComboBox>())
            time(mode + ", another list", [&] { Q_EMIT choice->activated(choice->count() - 1); });
        time("back", [&] { app.click("back"); });
    }
}

void searchAndSort(TestWindow& app, const Timer& time) {
    auto* search = app.find<SearchBar>();
    auto* box = search->findChild<QLineEdit*>();
    for (const QString text : {"leo", "snake", "leo timed", "s", "daily", "nothing at all", ""}) {
        const auto timeHere = [&](const QString& name, const std::function<void()>& action) {
            time(QString("%1 with “%2”").arg(name, text), action);
        };
        box->setText(text);
        timeHere("search", [&] { Q_EMIT search->changed(); });
        // Each chip goes on after the others, and then each goes off.
        for (int pass = 0; pass < 2; ++pass)
            for (auto* chip : search->findChildren<QPushButton*>())
                timeHere(chip->text(), [&] { chip->click(); });
        auto* table = app.find<GamesTable>();
        for (int column = 0; column < (table ? GameColumns::ColumnCount : 1); ++column) {
            const QString inColumn = " in column " + QString::number(column);
            if (table)
                timeHere("sort" + inColumn, [&] { table->sortBy(column); });
            if (auto* page = app.find<QSpinBox>())
                timeHere("jump" + inColumn, [&] { page->setValue(page->maximum() / 2); });
            if (auto* view = app.find<QAbstractItemView>())
                timeHere("scroll" + inColumn, [&] { view->scrollToBottom(); });
        }
    }
}

/// Every view under several filters, each up to its picture, while badges are being worked out.
void millionActions(benchmark::State& state) {
    openMillion();
    TestWindow app({}, million().path());
    std::vector<double> times;
    const auto time = [&](const QString& name, const std::function<void()>& action) {
        QCoreApplication::processEvents();
        times.push_back(millisecondsOf([&] {
            action();
            app.window.repaint();
        }));
        if (times.back() == std::ranges::max(times))
            state.SetLabel("slowest: " + name.toStdString());
    };
    for ([[maybe_unused]] auto round : state) {
        time("open", [&] { app.trigger("scores"); });
        state.counters["medals_ms"] = millisecondsOf([&] {
            while (app.find<MedalRail>()->model()->rowCount() == 0)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        });
        time("modes", [&] { app.find<QTabBar>()->setCurrentIndex(ScoresPage::TopScores); });
        visitRankings(app, time);
        time("all games", [&] { app.find<QTabBar>()->setCurrentIndex(ScoresPage::AllGames); });
        searchAndSort(app, time);
        time("columns", [&] { app.click("columns"); });
        searchAndSort(app, time);
    }
    state.counters["actions"] = static_cast<double>(times.size());
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["slowest_ms"] = std::ranges::max(times);
}

/// These run in the background, behind a progress bar.
void millionChanges(benchmark::State& state) {
    Store store = openMillion();
    const QUuid one = orThrow(store.statistics().topTen({})).first().id;
    for ([[maybe_unused]] auto round : state) {
        state.counters["delete_one_ms"] =
            millisecondsOf([&] { orThrow(deletions::remove(store, {one})); });
        state.counters["undo_one_ms"] = millisecondsOf([&] { orThrow(deletions::undo(store)); });
        state.counters["rename_player_ms"] =
            millisecondsOf([&] { orThrow(players::rename(store, "Leo", "Lia")); });
        state.counters["reset_player_ms"] =
            millisecondsOf([&] { orThrow(deletions::reset(store, {.player = "Lia"})); });
    }
}

BENCHMARK(millionMigration)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(millionLaunch)->Iterations(41)->Unit(benchmark::kSecond);
BENCHMARK(millionActions)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(millionChanges)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace serpentine
