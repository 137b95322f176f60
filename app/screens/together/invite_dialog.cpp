#include "app/screens/together/invite_dialog.h"

#include "app/net/party.h"
#include "resources/dialogs/steady_label.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace serpentine {

InviteDialog::InviteDialog(Party& party, QWidget& parent)
    : QDialog(&parent), party_(party), address_(new QLineEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Invite Friends"));
    constexpr QSize room(24, 2);
    auto* note = new SteadyLabel(room);
    note->setObjectName("note");
    note->setText(tr("Send the invite in a chat or an email. Your friend pastes it into "
                     "Serpentine. Anyone who has it can join."));
    note->makeRoomFor(note->text());
    note_ = note;

    auto* far = new SteadyLabel(room);
    far->setText(tr("Only for friends far away: type this computer's internet address. Its router "
                    "must pass on UDP port %1.")
                     .arg(party.invite().port));
    address_->setObjectName("address");
    address_->setAccessibleName(tr("Internet address"));
    address_->setAccessibleDescription(far->text());
    address_->setPlaceholderText(address_->accessibleName());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copyButton =
        buttons->addButton(tr("Copy the Invite"), QDialogButtonBox::ActionRole);
    copyButton->setObjectName("copy");
    connect(copyButton, &QPushButton::clicked, this, &InviteDialog::copy);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&party, &QObject::destroyed, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{note, far, address_, buttons})
        column->addWidget(part);
    far->hide();
    address_->hide();
    // A guest passes on the addresses that they were given.
    if (party.isHost()) {
        QPushButton* more = buttons->addButton(tr("Far Away…"), QDialogButtonBox::HelpRole);
        more->setObjectName("farAway");
        connect(more, &QPushButton::clicked, this, [this, far, more] {
            far->show();
            address_->show();
            address_->setFocus();
            more->hide();
        });
    }
    for (QPushButton* button : buttons->findChildren<QPushButton*>())
        button->setAutoDefault(false);
    copyButton->setDefault(true);
    copyButton->setFocus();
    open();
}

void InviteDialog::copy() {
    Invite invite = party_.invite();
    const auto added = address_->text().trimmed().isEmpty() ? Result<void, QString>()
                                                            : invite.addAddress(address_->text());
    if (added)
        QGuiApplication::clipboard()->setText(
            tr("Play with me in Serpentine: %1").arg(invite.text()));
    note_->setText(added ? tr("Copied! Now paste it into a chat or an email.") : added.error());
    announce(*this, note_->text());
}

} // namespace serpentine
