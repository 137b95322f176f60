#include "app/game/history/reset_dialog.h"

#include "app/data/players/roster.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace serpentine {

ResetDialog::ResetDialog(const Roster& roster, const std::optional<QString>& player, Counter count,
                         QWidget* parent)
    : QDialog(parent), roster_(roster), count_(std::move(count)), who_(new QComboBox),
      progress_(new QCheckBox(tr("Their stars and badges too"))),
      forGood_(new QCheckBox(tr("Delete for &good"))), goes_(new QLabel), stays_(new QLabel),
      undo_(new QLabel) {
    setWindowTitle(tr("Reset"));
    who_->setAccessibleName(tr("Games of"));
    who_->addItem(tr("Everyone"));
    for (const Player& known : roster.players()) {
        who_->addItem(known.name, known.name);
        if (player && known.isCalled(*player))
            who_->setCurrentIndex(who_->count() - 1);
    }
    for (QLabel* label : {goes_, stays_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        label->setMinimumSize(QSize(26, 4) * fontMetrics().height());
    }
    forGood_->setObjectName("forGood");
    undo_->setProperty("role", "quiet");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    reset_ = buttons->addButton(tr("&Reset"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(14, 10, 14, 8);
    form->setSpacing(10);
    form->addRow(tr("Games of"), who_);
    form->addRow(QString(), progress_);
    form->addRow(QString(), forGood_);
    form->addRow(tr("Goes"), goes_);
    form->addRow(tr("Stays"), stays_);
    form->addRow(undo_);
    form->addRow(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    for (QLabel* label : {goes_, stays_}) {
        auto* heading = static_cast<QLabel*>(form->labelForField(label));
        heading->setProperty("role", "heading");
        heading->setAlignment(Qt::AlignTop);
    }
    connect(who_, &QComboBox::currentIndexChanged, this, &ResetDialog::review);
    for (QCheckBox* box : {progress_, forGood_})
        connect(box, &QCheckBox::toggled, this, &ResetDialog::review);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    review();
}

GameFilter ResetDialog::filter() const {
    return who_->currentIndex() > 0 ? GameFilter{.player = who_->currentText()} : GameFilter();
}

bool ResetDialog::takesProgress() const {
    return progress_->isChecked();
}

deletions::Finality ResetDialog::finality() const {
    return deletions::finalityOf(forGood_->isChecked());
}

void ResetDialog::review() {
    const GameFilter chosen = filter();
    const auto games = static_cast<int>(count_(chosen));
    int stars = 0;
    bool hasProgress = false;
    for (const Player& player : roster_.players()) {
        if (!player.isCalled(chosen.player.value_or(player.name)))
            continue;
        hasProgress = hasProgress || !player.marks.isEmpty();
        stars += player.totalStars();
    }
    QStringList goes{tr("%Ln game(s), with their replays, records and streaks.", nullptr, games)};
    QStringList stays{tr("Names, unfinished games, My Boards and the settings.")};
    (takesProgress() ? goes : stays)
        << tr("%Ln star(s), the boards that they open, and all badges.", nullptr, stars);
    if (chosen.player)
        stays << tr("All that other players have.");
    goes_->setText(goes.join(u'\n'));
    stays_->setText(stays.join(u'\n'));
    undo_->setText(deletions::inWords(finality()));
    setAccessibleDescription(tr("Goes") + ": " + goes.join(u' ') + ' ' + tr("Stays") + ": " +
                             stays.join(u' ') + ' ' + undo_->text());
    reset_->setEnabled(games > 0 || (takesProgress() && hasProgress));
}

} // namespace serpentine
