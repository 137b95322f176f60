#include "app/shell/seed_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace serpentine {
namespace {

/// A Japanese or Chinese input method types wide digits.
std::optional<std::uint64_t> numberIn(const QString& text) {
    bool isNumber = false;
    const auto number = text.normalized(QString::NormalizationForm_KC).toULongLong(&isNumber);
    return isNumber ? std::optional<std::uint64_t>(number) : std::nullopt;
}

} // namespace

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
    connect(seed_, &QLineEdit::textChanged, ok,
            [ok](const QString& text) { ok->setEnabled(numberIn(text).has_value()); });
    seed_->setPlaceholderText(tr("A whole number"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Game number"), seed_);
    form->addRow(tr("Mode"), modes_);
    form->addRow(buttons);
}

std::uint64_t SeedDialog::seed() const {
    return numberIn(seed_->text()).value_or(0);
}

QStringList SeedDialog::mode() const {
    return modes_->currentData().toStringList();
}

} // namespace serpentine
