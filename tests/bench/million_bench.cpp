#include "app/data/deletions.h"
#include "app/data/players/player_changes.h"
#include "app/screens/scores/search/games_table.h"
#include "app/screens/scores/history_page.h"
#include "tests/bench/million_games.h"
#include "tests/bench/percentile.h"
#include "tests/bench/private_desktop.h"
#include "tests/support/test_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <ranges>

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
        auto* tabs = app.find<QTabBar>();
        auto* table = app.find<GamesTable>();
        const QList<QComboBox*> boxes = app.find<HistoryPage>()->findChildren<QComboBox*>();
        for (int column = 0; column < GamesModel::ColumnCount; ++column) {
            time("sort", [&] { table->sortBy(column); });
            time("jump in column " + QString::number(column),
                 [&] { app.find<QSpinBox>()->setValue(50); });
            time("scroll", [&] { table->verticalScrollBar()->setValue(5000); });
        }
        for (int tab = 0; tab < tabs->count(); ++tab) {
            time(tabs->tabText(tab), [&] { tabs->setCurrentIndex(tab); });
            for (QComboBox* box : boxes)
                for (const int entry : {0, box->count() - 1, 1})
                    time(tabs->tabText(tab) + ", " + box->accessibleName(),
                         [&] { box->setCurrentIndex(entry); });
            for (QComboBox* box : boxes | std::views::reverse)
                time(tabs->tabText(tab) + ", no " + box->accessibleName(),
                     [&] { box->setCurrentIndex(0); });
            if (auto* assisted = app.find<QCheckBox>())
                for (int click = 0; click < 2; ++click)
                    time(tabs->tabText(tab) + ", assisted", [&] { assisted->click(); });
        }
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
