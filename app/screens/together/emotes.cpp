#include "app/screens/together/emotes.h"

#include "app/screens/together/popup.h"

namespace serpentine {

QString Emotes::wordsOf(net::Emote emote) {
    switch (emote) {
    case net::Emote::Hello: return tr("Hello!");
    case net::Emote::GoodLuck: return tr("Good luck!");
    case net::Emote::NiceOne: return tr("Nice one!");
    case net::Emote::Oops: return tr("Oops!");
    case net::Emote::Laugh: return tr("Ha ha!");
    case net::Emote::GoodGame: break;
    }
    return tr("Good game!");
}

void Emotes::offer(QWidget& button, const std::function<void(net::Emote)>& chosen) {
    QList<Command> commands;
    for (int number = 0; number < net::emoteCount; ++number) {
        const auto emote = static_cast<net::Emote>(number);
        commands.append({.id = "emote" + QString::number(number),
                         .text = wordsOf(emote),
                         .run = std::bind_front(chosen, emote)});
    }
    popUp(button, commands);
}

} // namespace serpentine
