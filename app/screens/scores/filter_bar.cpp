#include "app/screens/scores/filter_bar.h"

#include "app/screens/scores/game_text.h"

#include <QCheckBox>
#include <QCollator>
#include <QComboBox>
#include <QHBoxLayout>

#include <algorithm>

namespace serpentine {
namespace {

struct FilterOption {
    QString label;
    std::optional<QString> key; ///< Not set for "all".
};

std::optional<QString> chosenKey(const QComboBox* box) {
    const QVariant key = box->currentData();
    return key.isValid() ? std::optional(key.toString()) : std::nullopt;
}

void fill(QComboBox* box, QList<FilterOption> choices, const std::optional<QString>& all,
          const QList<std::optional<QString>>& preferences) {
    QCollator alphabet;
    alphabet.setNumericMode(true);
    std::ranges::sort(choices, std::cref(alphabet), &FilterOption::label);
    if (all)
        choices.prepend({*all, std::nullopt});

    const QSignalBlocker quiet(box);
    box->clear();
    for (const FilterOption& choice : std::as_const(choices))
        box->addItem(choice.label, choice.key ? QVariant(*choice.key) : QVariant());
    for (const auto& key : preferences) {
        if (const int index = key ? box->findData(*key) : -1; index >= 0) {
            box->setCurrentIndex(index);
            break;
        }
    }
}

} // namespace

FilterBar::FilterBar(TableNames names, QWidget* parent)
    : QWidget(parent), names_(std::move(names)) {
    (new QHBoxLayout(this))->setContentsMargins({});
    layout()->setSpacing(2);
    game_ = addBox(tr("Game"));
    mode_ = addBox(tr("Mode"));
    variant_ = addBox(tr("List"));
    player_ = addBox(tr("Player"));
    period_ = addBox(tr("When"));
    assisted_ = new QCheckBox(tr("With help"));
    assisted_->setToolTip(tr("Let games with help count for records too."));
    assisted_->setAccessibleDescription(assisted_->toolTip());
    layout()->addWidget(assisted_);
    connect(assisted_, &QCheckBox::clicked, this, &FilterBar::changed);

    const QSignalBlocker quiet(period_);
    period_->addItem(tr("All time"));
    period_->addItem(tr("Today"), 1);
    for (const int days : {7, 30, 365})
        period_->addItem(tr("Last %n day(s)", nullptr, days), days);
}

QComboBox* FilterBar::addBox(const QString& name) {
    auto* box = new QComboBox(this);
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    layout()->addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] { onChoice(box); });
    return box;
}

void FilterBar::onChoice(QComboBox* box) {
    if (box == player_) {
        wanted_.player = chosenKey(player_);
    } else if (box != period_) {
        wanted_.game = chosenKey(game_);
        wanted_.mode = box == game_ ? std::nullopt : chosenKey(mode_);
        wanted_.variant = box == variant_ ? chosenKey(variant_) : std::nullopt;
    }
    Q_EMIT changed();
}

void FilterBar::offer(QList<TableSummary> tables, const QStringList& players,
                      const std::optional<ScoreTable>& preferred) {
    if (preferred && std::ranges::find(tables, *preferred, &TableSummary::table) == tables.end())
        tables.append({*preferred});

    // Each box offers the keys that lie under the choices to its left.
    const auto narrow = [&](QComboBox* box, QString ScoreTable::* part, const QString& all,
                            const std::optional<QString>& wanted, const auto& label) {
        QMap<QString, FilterOption> choices;
        for (const TableSummary& summary : std::as_const(tables)) {
            if (const QString& key = summary.table.*part; !choices.contains(key))
                choices.insert(key, {label(summary), key});
        }
        if (preferred)
            fill(box, choices.values(), std::nullopt, {wanted, (*preferred).*part});
        else
            fill(box, choices.values(), all, {wanted});
        box->setEnabled(!choices.isEmpty());
        tables.removeIf([&, key = chosenKey(box)](const TableSummary& summary) {
            return summary.table.*part != key;
        });
    };
    narrow(game_, &ScoreTable::game, tr("All games"), wanted_.game,
           [&](const TableSummary& summary) { return names_.game(summary.table.game); });
    narrow(mode_, &ScoreTable::mode, tr("All modes"), wanted_.mode,
           [&](const TableSummary& summary) {
               return names_.mode(summary.table.game, summary.table.mode);
           });
    narrow(variant_, &ScoreTable::variant, tr("All lists"), wanted_.variant,
           [&](const TableSummary& summary) {
               const QString name = names_.table(summary.table, summary.boardTitle);
               return name.isEmpty() ? tr("Standard") : name;
           });

    QList<FilterOption> people;
    for (const QString& name : players)
        people.append({GameText::player(name), name});
    fill(player_, people, tr("All players"), {wanted_.player});
    player_->setEnabled(!players.isEmpty());
    period_->setEnabled(!players.isEmpty());
}

void FilterBar::clear() {
    wanted_ = {};
    const QSignalBlocker quiet(period_);
    period_->setCurrentIndex(0);
    assisted_->setChecked(false);
}

void FilterBar::setUses(bool period, bool fairness) {
    period_->setVisible(period);
    assisted_->setVisible(fairness);
}

void FilterBar::includeAssisted() {
    assisted_->setChecked(true);
}

GameFilter FilterBar::filter() const {
    GameFilter chosen{chosenKey(game_), chosenKey(mode_), chosenKey(variant_), chosenKey(player_)};
    if (const int days = period_->currentData().toInt(); days > 0 && !period_->isHidden())
        chosen.since = QDate::currentDate().addDays(1 - days).startOfDay();
    chosen.fairOnly = !assisted_->isHidden() && !assisted_->isChecked();
    return chosen;
}

std::optional<ScoreTable> FilterBar::table() const {
    const GameFilter chosen = filter();
    if (!chosen.game || !chosen.mode || !chosen.variant)
        return std::nullopt;
    return ScoreTable{*chosen.game, *chosen.mode, *chosen.variant};
}

} // namespace serpentine
