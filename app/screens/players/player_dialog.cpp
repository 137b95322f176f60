#include "app/screens/players/player_dialog.h"

#include "app/data/deletions.h"
#include "app/data/players/player_changes.h"
#include "app/data/players/player_key.h"
#include "app/data/store_keeper.h"
#include "app/game/progress/looks.h"
#include "app/ui/pad_navigation.h"
#include "app/ui/picture_box.h"
#include "resources/dialogs/steady_label.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace serpentine {

PlayerDialog::PlayerDialog(Task task, Roster& roster, StoreKeeper& scores, QWidget* parent)
    : QDialog(parent), task_(task), roster_(roster), scores_(scores), form_(new QFormLayout(this)),
      note_(new SteadyLabel({26, 4})), progress_(new QProgressBar),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    const QString current = roster.current().name;
    const auto call = [this](const QString& title, const QString& verb) {
        setWindowTitle(title);
        go_ = buttons_->addButton(verb, QDialogButtonBox::AcceptRole);
    };
    switch (task) {
    case Task::Add:
        call(tr("Add a Player"), tr("Add"));
        addNameField({});
        break;
    case Task::Sign:
        call(tr("What Is Your Name?"), tr("OK"));
        addNameField({});
        break;
    case Task::Rename:
        call(tr("Rename a Player"), tr("Rename"));
        who_ = addPlayerBox(tr("Player"), "who", current);
        addNameField(current);
        connect(who_, &QComboBox::currentTextChanged, name_, &QLineEdit::setText);
        break;
    case Task::Merge:
        call(tr("Merge Two Players"), tr("Merge"));
        who_ = addPlayerBox(tr("Merge"), "who", {});
        who_->setCurrentIndex(who_->itemText(0) == current ? 1 : 0);
        //: The label of the player into whom another is merged.
        into_ = addPlayerBox(tr("Into"), "into", current);
        break;
    case Task::Remove:
        call(tr("Remove a Player"), tr("Remove"));
        who_ = addPlayerBox(tr("Player"), "who", current);
        form_->addRow(QString(), forGood_ = new QCheckBox(tr("Delete for &good")));
        forGood_->setObjectName("forGood");
        connect(forGood_, &QCheckBox::toggled, this, &PlayerDialog::review);
        break;
    case Task::Undo: call(tr("Undo"), tr("Undo")); break;
    }
    if (who_)
        addFaces();
    go_->setObjectName("go");
    note_->setObjectName("note");
    note_->setProperty("role", "quiet");
    makeRoomForNames();
    progress_->setRange(0, 0);
    progress_->setAccessibleName(tr("Working…"));
    form_->setContentsMargins(14, 10, 14, 8);
    form_->setSpacing(10);
    for (QWidget* widget : QWidgetList{note_, progress_, buttons_})
        form_->addRow(widget);
    progress_->hide();
    // Set the default only now, because a button must be in the dialog to register with it.
    (task == Task::Remove ? buttons_->button(QDialogButtonBox::Cancel) : go_)->setDefault(true);
    connect(buttons_, &QDialogButtonBox::accepted, this, &PlayerDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &PlayerDialog::reject);
    review();
}

QComboBox* PlayerDialog::addPlayerBox(const QString& label, const char* name,
                                      const QString& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const Player& player : roster_.players())
        box->addItem(player.name);
    box->setCurrentText(chosen);
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, &PlayerDialog::review);
    return box;
}

void PlayerDialog::addNameField(const QString& text) {
    name_ = new QLineEdit(text);
    name_->setObjectName("playerName");
    name_->setMaxLength(Player::longestName);
    name_->setProperty(spelledProperty, true);
    name_->selectAll();
    form_->addRow(tr("Name"), name_);
    name_->setFocus();
    connect(name_, &QLineEdit::textChanged, this, &PlayerDialog::review);
}

void PlayerDialog::addFaces() {
    auto* row = new QHBoxLayout;
    row->setAlignment(Qt::AlignCenter);
    for (const QComboBox* box : {who_, into_}) {
        if (!box)
            continue;
        auto* face = new PictureBox(
            [this, box](QPainter& painter, const QRectF& area, const Theme& theme) {
                if (const Player* player = roster_.find(box->currentText()))
                    avatarOf (*player)(painter, area, theme);
            },
            {3.6, 3.6});
        connect(box, &QComboBox::currentTextChanged, face, qOverload<>(&QWidget::update));
        row->addWidget(face);
    }
    form_->insertRow(0, row);
}

void PlayerDialog::makeRoomForNames() {
    for (const Player& player : roster_.players()) {
        if (task_ == Task::Merge)
            note_->makeRoomFor(mergeWarning(player.name, player.name));
        else if (task_ == Task::Remove)
            for (const bool forGood : {false, true})
                note_->makeRoomFor(removalWarning(player.name, forGood));
    }
}

QString PlayerDialog::mergeWarning(const QString& who, const QString& into) {
    return tr("The games, stars, badges and unfinished games of %1 go to %2. You can undo this.")
        .arg(who, into);
}

QString PlayerDialog::removalWarning(const QString& who, bool forGood) {
    return Prose::paragraph(
        {tr("%1 goes, with all their games, stars and badges. My Boards stays.").arg(who),
         deletions::inWords(deletions::finalityOf(forGood))});
}

void PlayerDialog::review() {
    const QString who = who_ ? who_->currentText() : QString();
    const Player* namesake = name_ ? roster_.find(tidyName(name_->text())) : nullptr;
    bool possible = !name_ || !tidyName(name_->text()).isEmpty();
    QString words;
    switch (task_) {
    case Task::Add:
        possible = possible && !namesake;
        words =
            namesake
                ? tr("%1 plays here already.").arg(namesake->name)
                : tr("Each player has their own stars, badges, unfinished games and difficulty.");
        break;
    case Task::Sign:
        possible = possible && !namesake;
        words = namesake ? tr("%1 plays here already.").arg(namesake->name)
                         : tr("Your friends will see this name.");
        break;
    case Task::Rename:
        namesake = namesake && namesake->isCalled(who) ? nullptr : namesake;
        possible = possible && !namesake;
        words = namesake ? tr("%1 plays here already. If they are the same person, use Merge.")
                               .arg(namesake->name)
                         : tr("Their games take the new name too.");
        break;
    case Task::Merge:
        possible = who != into_->currentText();
        words = possible ? mergeWarning(who, into_->currentText())
                         : tr("Choose two different players.");
        break;
    case Task::Remove: words = removalWarning(who, forGood_->isChecked()); break;
    case Task::Undo:
        words = tr("This brings back the player who was last merged or removed, with their games "
                   "and progress.");
    }
    go_->setEnabled(possible);
    note_->setText(words);
    setAccessibleDescription(words);
}

void PlayerDialog::accept() {
    const QString who = who_ ? who_->currentText() : roster_.current().name;
    const QString name =
        into_ ? into_->currentText() : (name_ ? tidyName(name_->text()) : QString());
    switch (task_) {
    case Task::Add:
        roster_.add(name);
        roster_.choose(name);
        return QDialog::accept();
    case Task::Sign:
    case Task::Rename:
        // This also stores a placeholder player, who could not be renamed otherwise.
        if (const Player* player = roster_.find(who))
            roster_.save({.chosen = {{player->name, keepingAvatar(*player)}}});
        return run([=](Store& store) {
            orThrow(players::rename(store, who, name));
            return QString();
        });
    case Task::Merge:
        return run([=](Store& store) {
            orThrow(players::merge(store, who, name));
            return tr("%1 has been merged into %2.").arg(who, name);
        });
    case Task::Remove:
        return run([who, finality = deletions::finalityOf(forGood_->isChecked())](Store& store) {
            orThrow(deletions::removePlayer(store, who, finality));
            return tr("%1 has been removed.").arg(who);
        });
    case Task::Undo:
        return run([](Store& store) {
            const Restored restored = orThrow(deletions::undo(store, UndoSeries::Players));
            if (!restored.damage.isEmpty())
                throw StoreError{.message = Prose::paragraph(restored.damage)};
            return restored.inWords();
        });
    }
}

void PlayerDialog::reject() {
    if (progress_->isHidden())
        QDialog::reject();
}

void PlayerDialog::run(const Change& change) {
    const auto showWork = [this](bool busy) {
        progress_->setVisible(busy);
        for (QWidget* widget : QWidgetList{who_, into_, name_, forGood_, buttons_})
            if (widget)
                widget->setEnabled(!busy);
    };
    showWork(true);
    roster_.saves().flush();
    const auto job = [change](Store& store) { return attempt([&] { return change(store); }); };
    scores_.start(job, this, [this, showWork](const StoreResult<QString>& result) {
        showWork(false);
        roster_.saves().flush();
        scores_.noteChange();
        if (!result) {
            note_->setText(result.error().message);
            return announce(*this, result.error().message);
        }
        if (!result->isEmpty())
            Q_EMIT reported(*result);
        QDialog::accept();
    });
}

} // namespace serpentine
