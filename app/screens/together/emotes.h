#pragma once

#include "core/net/messages.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace serpentine {

/// The few things that players can say to each other. Each reads them in their own language.
class Emotes {
    Q_DECLARE_TR_FUNCTIONS(Emotes)

public:
    static QString wordsOf(net::Emote emote);
    /// What the button that offers them is called.
    //: A button that opens a list of short cheers.
    static QString say() { return tr("Say"); }
    /// Opens a menu of them at a button.
    static void offer(QWidget& button, const std::function<void(net::Emote)>& chosen);
};

} // namespace serpentine
