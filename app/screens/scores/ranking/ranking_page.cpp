#include "app/screens/scores/ranking/ranking_page.h"

#include "app/data/history/assistance.h"
#include "app/data/history/endings.h"
#include "app/data/history/game_words.h"
#include "app/game/history/history_commands.h"
#include "app/screens/scores/game_list.h"
#include "app/screens/scores/game_text.h"
#include "app/screens/scores/plain_label.h"
#include "app/screens/scores/ranking/podium_view.h"
#include "app/screens/scores/ranking/score_chart.h"
#include "app/screens/scores/ranking/standing_list.h"
#include "resources/files/name_order.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace serpentine {
namespace {

constexpr int latestListed = 20;
constexpr int dailiesCharted = 90;

/// Each day has another board, so Dailies are charted as percentages of their scores to beat.
ScoreTrend trendOfDailies(const Statistics& statistics, const QString& game) {
    ScoreTrend trend;
    for (const QString& player : orThrow(statistics.players())) {
        QList<ScorePoint> points;
        for (const DailyResult& result : orThrow(statistics.dailies(
                 {.game = game, .player = player, .fairOnly = true}, dailiesCharted)))
            if (const auto share = result.shareOfPar(); share && result.day.isValid())
                points.append(
                    {result.day.startOfDay().toMSecsSinceEpoch(), qRound64(100 * *share)});
        trend.games += points.size();
        if (!points.isEmpty())
            trend.lines.append({player, points});
    }
    return trend;
}

/// Each person in a match has a stored game. The winner's stands for them all.
QList<GameRecord> onePerMatch(const QList<GameRecord>& latest) {
    QList<GameRecord> kept;
    for (const GameRecord& game : latest) {
        const bool isSameMatch = !kept.isEmpty() && kept.last().playedAt == game.playedAt &&
                                 kept.last().opponents.contains(game.player);
        if (!isSameMatch)
            kept << game;
        else if (game.outcome == GameOutcome::Won)
            kept.last() = game;
    }
    return kept;
}

} // namespace

RankingPage::RankingPage(const HistorySources& sources, ScoreTable table)
    : HistoryPage(sources), table_(std::move(table)), isMatch_(isMatch(table_)),
      choice_(new QComboBox), caption_(plainLabel(isMatch_ ? "heading" : "quiet")),
      reset_(new QPushButton(tr("&Reset…"))), podium_(new PodiumView(sources)),
      chart_(new ScoreChart), standings_(new StandingList(sources)),
      listTitle_(plainLabel("heading")),
      games_(new GameList(sources, pictures(), GameList::Form::OneMode)) {
    QLayout* header = createHeader();
    arrange(header, createBody());
    setFocusProxy(games_);
    connect(games_, &GameList::chosen, this, &RankingPage::openGame);
}

QString RankingPage::titleFor(const ScoreTable& table) {
    const TableName name = GameWords::nameOf(table);
    return GameText::joined({name.game, name.mode});
}

QLayout* RankingPage::createHeader() {
    choice_->setAccessibleName(tr("List"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(choice_, &QComboBox::activated, this, [this](int index) {
        table_ = tables_.at(index).table;
        refresh();
    });
    reset_->setObjectName("reset");
    connect(reset_, &QPushButton::clicked, this,
            [this] { commands().resetGames(filter(), nameOfGames()); });
    auto* row = new QHBoxLayout;
    row->addWidget(choice_, 1);
    row->addWidget(caption_, 1);
    row->addWidget(reset_);
    return row;
}

QWidget* RankingPage::createBody() {
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    auto* left = new QVBoxLayout;
    auto* right = new QVBoxLayout;
    row->addLayout(left, 1);
    row->addLayout(right, 1);
    left->addWidget(podium_, 1);
    left->addWidget(chart_, 1);
    left->addWidget(standings_);
    right->addWidget(listTitle_);
    right->addWidget(games_, 1);
    for (QWidget* view : QWidgetList{podium_, chart_, standings_, games_})
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    podium_->setVisible(!isMatch_);
    chart_->setVisible(!isMatch_);
    standings_->setVisible(isMatch_);
    return row->parentWidget();
}

GameFilter RankingPage::filter() const {
    return isMatch_ ? GameFilter{.game = table_.game, .mode = table_.mode} : GameFilter::of(table_);
}

QString RankingPage::nameOfGames() const {
    const QString boardTitle = tables_.value(choice_->currentIndex()).boardTitle;
    return isMatch_ ? titleFor(table_) : GameWords::nameOf(table_, boardTitle).full();
}

bool RankingPage::read(const Store& store) {
    if (!isMatch_)
        offerTables(store);
    choice_->setVisible(!isMatch_);
    const qint64 games = orThrow(store.games().count(filter()));
    caption_->setText(isMatch_
                          ? tr("Who leads")
                          : GameText::joined({tr("%Ln game(s)", nullptr, static_cast<int>(games)),
                                              GameWords::nameOf(table_).note}));
    reset_->setEnabled(games > 0);
    isMatch_ ? readMatches(store, games) : readTable(store, games);
    games_->setAccessibleName(listTitle_->text());
    return games > 0;
}

void RankingPage::offerTables(const Store& store) {
    QList<TableSummary> tables = orThrow(store.statistics().tables());
    tables.removeIf([this](const TableSummary& one) {
        return one.table.game != table_.game || one.table.mode != table_.mode;
    });
    // A table that has just been reset stays on show, so that an undo can be seen.
    const auto isShown = [this](const TableSummary& one) { return one.table == table_; };
    if (std::ranges::none_of(tables, isShown))
        tables.append({table_, tables_.value(choice_->currentIndex()).boardTitle});

    struct Entry {
        TableSummary table;
        QString name;
        std::optional<QDate> day;
    };
    QList<Entry> entries;
    for (const TableSummary& one : std::as_const(tables)) {
        const TableName name = GameWords::nameOf(one.table, one.boardTitle);
        const bool repeatsTheMode = name.title == name.mode && !name.details.isEmpty();
        entries.append(
            {one,
             GameText::joined(QStringList{repeatsTheMode ? QString() : name.title} + name.details),
             dayOf(one.table)});
    }
    std::ranges::stable_sort(entries, [](const Entry& one, const Entry& other) {
        return one.day ? one.day > other.day : namedBefore(one.name, other.name);
    });
    tables_.clear();
    QStringList names;
    for (const Entry& entry : std::as_const(entries)) {
        tables_ << entry.table;
        names << entry.name;
    }
    choice_->clear();
    choice_->addItems(names);
    choice_->setCurrentIndex(
        static_cast<int>(std::ranges::find_if(tables_, isShown) - tables_.begin()));
}

void RankingPage::readTable(const Store& store, qint64 games) {
    const Statistics statistics = store.statistics();
    const GameFilter fair = GameFilter::fairIn(table_);
    QList<GameRecord> bests = orThrow(statistics.personalBests(fair));
    std::ranges::stable_sort(bests, [](const GameRecord& one, const GameRecord& other) {
        return std::tie(other.score, one.playedAt) < std::tie(one.score, other.playedAt);
    });
    podium_->setBests(bests);
    const bool isDaily = table_.mode == dailyMode;
    chart_->setTrend(isDaily ? trendOfDailies(statistics, table_.game)
                             : orThrow(statistics.trend(orThrow(store.games().list(fair)),
                                                        ScoreChart::mostPoints)),
                     isDaily ? ScoreChart::Unit::Percent : ScoreChart::Unit::Points);
    const QList<GameRecord> best = orThrow(statistics.topTen(fair));
    if (best.isEmpty())
        return showLatest(store, games, tr("Games that were lost or had help set no top score."));
    listTitle_->setText(tr("Best games"));
    games_->setForm(GameList::Form::Ranking);
    games_->games().show(best);
}

void RankingPage::readMatches(const Store& store, qint64 games) {
    standings_->setStandings(orThrow(store.statistics().standings(filter())));
    showLatest(store, games, tr("Latest games"));
}

void RankingPage::showLatest(const Store& store, qint64 games, const QString& title) {
    listTitle_->setText(title);
    games_->setForm(GameList::Form::OneMode);
    games_->games().show(
        onePerMatch(orThrow(store.games().page({filter(), {}, games}, 0, latestListed))));
}

} // namespace serpentine
