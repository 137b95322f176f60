#include "app/shell/seed_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace serpentine {

SeedDialog::SeedDialog(const Catalogue& catalogue, bool hasGame, QWidget* parent)
    : QDialog(parent), modes_(new QComboBox), seed_(new QLineEdit) {
    setWindowTitle(tr("Play a Game Number"));
    if (hasGame)
        modes_->addItem(tr("The same as this game"));
    // The modes that start at once come before those with a page of their own.
    for (const bool hasPage : {false, true})
        for (const GameInfo* game : catalogue.games())
            for (const ModeInfo& mode : game->modes)
                if (!mode.boards && mode.hasPicker() == hasPage)
                    modes_->addItem(game->title + " · " + mode.title,
                                    QStringList{game->id, mode.id});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);
    connect(seed_, &QLineEdit::textChanged, ok, [ok](const QString& text) {
        bool isNumber = false;
        text.toULongLong(&isNumber);
        ok->setEnabled(isNumber);
    });
    seed_->setPlaceholderText(tr("A whole number"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Game number"), seed_);
    form->addRow(tr("Mode"), modes_);
    form->addRow(buttons);
}

std::uint64_t SeedDialog::seed() const {
    return seed_->text().toULongLong();
}

QStringList SeedDialog::mode() const {
    return modes_->currentData().toStringList();
}

} // namespace serpentine
