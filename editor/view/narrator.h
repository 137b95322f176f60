#pragma once

#include <QObject>

namespace serpentine {

class Canvas;
struct Workbench;

/// Announces to a screen reader the active tool, the effect of a stroke or an undo, and the verdict
/// of the checks.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(Workbench& bench, Canvas& canvas);

private:
    QString toolInHand() const;
    void sayChange();
    void sayVerdict();
    /// Says `text` unless it is what `last` holds, and keeps it there.
    void sayIfNew(QString& last, const QString& text);

    Workbench& bench_;
    Canvas& canvas_;
    QString tool_;
    QString verdict_;
};

} // namespace serpentine
