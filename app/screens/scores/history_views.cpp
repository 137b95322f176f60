#include "app/screens/scores/history_views.h"

#include "app/data/store_keeper.h"
#include "app/screens/scores/game_text.h"
#include "app/screens/scores/overview_view.h"
#include "app/screens/scores/score_chart.h"
#include "resources/speech/announce.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace serpentine {
namespace {

QLabel* centredLabel(const char* role) {
    auto* label = new QLabel;
    label->setProperty("role", role);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

} // namespace

HistoryViews::HistoryViews(StoreKeeper& keeper, const TableNames& names, QWidget* parent)
    : QStackedWidget(parent), keeper_(keeper), model_(new GamesModel(keeper, names, this)),
      table_(new GamesTable(*model_)), chart_(new ScoreChart), overview_(new OverviewView(names)),
      names_(names), message_(new QFrame), heading_(centredLabel("heading")),
      detail_(centredLabel("quiet")), clearFilters_(new QPushButton(tr("Clear the &Filters"))) {
    message_->setProperty("role", "card");
    auto* column = new QVBoxLayout(message_);
    column->setContentsMargins(48, 16, 48, 16);
    column->setSpacing(10);
    column->addStretch();
    column->addWidget(heading_);
    column->addWidget(detail_);
    column->addWidget(clearFilters_, 0, Qt::AlignCenter);
    column->addStretch();
    connect(clearFilters_, &QPushButton::clicked, this, &HistoryViews::clearFiltersRequested);

    addWidget(table_);
    addWidget(chart_);
    addWidget(overview_);
    addWidget(message_);
}

qint64 HistoryViews::showGames(View view, const GameFilter& filter, int page, const QUuid& marked) {
    const StoreResult<qint64> games =
        view == View::Overview ? loadOverview(filter) : load(view, filter, page, marked);
    if (!games) {
        showError(games.error());
        return 0;
    }
    GameFilter all = filter;
    all.fairOnly = false;
    const auto played = [&] {
        return keeper_.use([&](Store& store) { return store.games().count(all); });
    };
    if (*games > 0 && view == View::Overview) {
        setCurrentWidget(overview_);
    } else if (*games > 0) {
        setCurrentWidget(view == View::Chart ? static_cast<QWidget*>(chart_) : table_);
    } else if (const auto any = played(); any && *any > 0) {
        showMessage(tr("Only games with help"),
                    tr("They set no records. Tick “With help” to see them here."), false);
    } else if (!filter.player && !filter.since) {
        showMessage(tr("No games yet"),
                    tr("Finish a game and it appears here, with its score and its replay."), false);
    } else {
        showMessage(tr("No games match"), tr("Try another player or more days."), true);
    }
    return *games;
}

void HistoryViews::showError(const StoreError& error) {
    showMessage(tr("The scores cannot be shown"), error.message, false);
}

/// Counting within a period takes a pass over an index, so it is not repeated for each page or
/// order.
StoreResult<Listing> HistoryViews::list(const Store& store, const GameFilter& filter) {
    const auto total = store.games().count();
    if (!total)
        return total.error();
    if (!filter.since || filter != counted_.filter || *total != totalWhenCounted_) {
        const auto listing = store.games().list(filter);
        if (!listing)
            return listing.error();
        counted_ = *listing;
        totalWhenCounted_ = *total;
    }
    counted_.order = table_->order();
    return counted_;
}

StoreResult<qint64> HistoryViews::load(View view, const GameFilter& filter, int page,
                                       const QUuid& marked) {
    const auto listing = keeper_.use([&](Store& store) { return list(store, filter); });
    if (!listing)
        return listing.error();
    model_->setMarked(view == View::TopTen ? marked : QUuid());

    if (view == View::AllGames) {
        const qint64 lastPage = std::max<qint64>(listing->count - 1, 0) / rowsPerPage;
        const qint64 first = std::min<qint64>(page, lastPage) * rowsPerPage;
        model_->show(*listing, first,
                     static_cast<int>(std::min<qint64>(listing->count - first, rowsPerPage)));
        table_->setForm(GamesTable::Form::Sortable);
    } else if (view == View::Chart) {
        auto trend = keeper_.use([&](Store& store) {
            return store.statistics().trend(*listing, ScoreChart::mostPoints);
        });
        if (!trend)
            return trend.error();
        model_->show({});
        for (ScoreTrend::Line& line : trend->lines)
            line.player = GameText::player(line.player);
        if (!trend->records.isEmpty())
            chart_->setTrend(*trend);
    } else {
        const bool ranking = view == View::TopTen;
        const auto games = keeper_.use([&](Store& store) {
            return ranking ? store.statistics().topTen(filter)
                           : store.statistics().personalBests(filter);
        });
        if (!games)
            return games.error();
        model_->show(*games);
        table_->setForm(ranking ? GamesTable::Form::Ranking : GamesTable::Form::Plain);
        if (ranking)
            table_->select(marked);
    }
    return listing->count;
}

StoreResult<qint64> HistoryViews::loadOverview(const GameFilter& filter) {
    const auto overview = keeper_.use([&](Store& store) { return Overview::read(store, filter); });
    if (!overview)
        return overview.error();
    model_->show({});
    overview_->setOverview(*overview);
    return overview->games;
}

void HistoryViews::showMessage(const QString& heading, const QString& detail, bool offerToClear) {
    model_->show({});
    heading_->setText(heading);
    detail_->setText(detail);
    clearFilters_->setVisible(offerToClear);
    setCurrentWidget(message_);
    announce(*this, heading + ". " + detail);
}

} // namespace serpentine
