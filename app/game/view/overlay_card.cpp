#include "app/game/view/overlay_card.h"

#include <QGraphicsOpacityEffect>
#include <QGridLayout>
#include <QPushButton>

namespace serpentine {

OverlayCard::OverlayCard(const CardText& text, const QList<Command>& commands, QWidget* parent)
    : QFrame(parent) {
    setProperty("role", "card");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 14, 20, 20);
    grid->setSpacing(8);
    grid->addWidget(new ResultView(text), 0, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    for (int index = 0; index < commands.size(); ++index) {
        auto* button = new QPushButton(commands[index].text);
        button->setObjectName(commands[index].id);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, commands[index].run);
        // The main command has a row to itself; the others go in pairs.
        const bool alone = index == 0 || (index % 2 == 1 && index + 1 == commands.size());
        grid->addWidget(button, 1 + (index + 1) / 2, alone ? 0 : (index + 1) % 2, 1, alone ? 2 : 1);
        if (index == 0) {
            button->setProperty("role", "primary");
            setFocusProxy(button);
        }
    }
}

void OverlayCard::setWaiting(bool waiting) {
    // Even a click that is dropped would move the focus.
    setAttribute(Qt::WA_TransparentForMouseEvents, waiting);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        auto* fade = waiting ? new QGraphicsOpacityEffect : nullptr;
        if (fade)
            fade->setOpacity(0.3);
        button->setGraphicsEffect(fade);
    }
}

} // namespace serpentine
