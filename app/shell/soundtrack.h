#pragma once

#include "app/shell/shell_context.h"

#include <QTimer>

namespace serpentine {

/// Decides what music plays, from the settings, the screen and the game on it.
class Soundtrack : public QObject {
public:
    explicit Soundtrack(const ShellContext& shell);

    /// A few seconds of music on any screen, to set its volume by.
    void sample();

private:
    std::optional<Music> due() const;
    void follow();

    ShellContext shell_;
    QString where_;
    QTimer sampling_;
};

} // namespace serpentine
