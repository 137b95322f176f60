#include "app/screens/settings/keys_page.h"

#include "resources/theme/mnemonic.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace serpentine {

KeysPage::KeysPage(Settings& settings, QWidget* parent)
    : QWidget(parent), settings_(settings), message_(new QLabel) {
    constexpr std::array order{Direction::Up, Direction::Left, Direction::Down, Direction::Right};
    auto* grid = new QGridLayout(this);
    for (int column = 1; const Direction direction : order)
        grid->addWidget(new QLabel(directionName(direction)), 0, column++, Qt::AlignCenter);
    for (int player = 0; player < KeyBindings::players; ++player) {
        grid->addWidget(new QLabel(tr("Player %1").arg(player + 1)), player + 1, 0);
        for (int column = 1; const Direction direction : order)
            grid->addWidget(makeButton({player, direction}), player + 1, column++);
    }
    message_->setObjectName("keysMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setAlignment(Qt::AlignTop);
    message_->setText(tr("Playing alone, you can steer with any of these."));
    grid->addWidget(message_, KeyBindings::players + 1, 0, 1, -1);
    grid->setRowStretch(KeyBindings::players + 1, 1);

    connect(&settings, &Settings::changed, this, &KeysPage::refresh);
    refresh();
}

QString KeysPage::directionName(Direction direction) {
    return QStringList{tr("Up"), tr("Right"), tr("Down"), tr("Left")}.at(
        static_cast<int>(direction));
}

QString KeysPage::nameOf(Steering steering) {
    //: A number and a direction.
    return tr("Player %1: %2").arg(steering.player + 1).arg(directionName(steering.direction));
}

QPushButton* KeysPage::makeButton(Steering steering) {
    auto* button = new QPushButton;
    button->setCheckable(true);
    button->setAutoDefault(false);
    button->setAccessibleName(nameOf(steering));
    button->installEventFilter(this);
    connect(button, &QPushButton::toggled, this, [this](bool listening) {
        message_->setText(listening ? tr("Press the new key, or Esc to keep the old one.")
                                    : QString());
    });
    buttons_.insert(button, steering);
    return button;
}

bool KeysPage::eventFilter(QObject* watched, QEvent* event) {
    auto* button = qobject_cast<QPushButton*>(watched);
    if (!button || !button->isChecked())
        return false;
    if (event->type() == QEvent::FocusOut)
        button->setChecked(false);
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (press.isAutoRepeat())
        return true;
    button->setChecked(false);
    if (const Key key = Key::of(press); key.symbol != Qt::Key_Escape)
        bind(buttons_.value(button), key);
    return true;
}

void KeysPage::bind(Steering steering, Key key) {
    KeyBindings keys = settings_.keys();
    if (keys.bind(steering, key))
        settings_.setKeys(keys);
    //: %1 is a key, and %2 its use, such as "Player 1: Up".
    else if (const auto owner = keys.steeringOf(key))
        message_->setText(tr("%1 is already taken (%2).").arg(keys.nameOf(key), nameOf(*owner)));
    else
        message_->setText(tr("That key has another job in the game. Choose a different one."));
}

void KeysPage::refresh() {
    const KeyBindings keys = settings_.keys();
    for (const auto& [button, steering] : buttons_.asKeyValueRange()) {
        button->setText(withoutMnemonic(keys.nameOf(keys.keyOf(steering))));
        button->setAccessibleDescription(keys.nameOf(keys.keyOf(steering)));
    }
}

} // namespace serpentine
