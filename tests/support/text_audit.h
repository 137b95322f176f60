#pragma once

#include <QSet>
#include <QStringList>

class QWidget;

namespace serpentine {

/// Finds text that cannot be read: cut short, clipped, under other text or too small. While it
/// lives it also hears what the program reports of the text that it draws into pictures.
class TextAudit {
public:
    TextAudit();
    ~TextAudit();
    Q_DISABLE_COPY_MOVE(TextAudit)

    /// Draws a window, and the dialogs that are open over it.
    void look(QWidget& window);
    /// What has been found since the last call, each fault once.
    QStringList takeFaults();

private:
    void lookAtOne(QWidget& window);

    QSet<QString> taken_;
    QStringList faults_;
};

} // namespace serpentine
