#pragma once

#include "core/session/pack.h"
#include "resources/art/picture.h"

#include <QDialog>

#include <functional>

class QFormLayout;
class QLineEdit;
class QPushButton;

namespace serpentine {

/// Asks what a pack says to its player, who it is from, and where it is played.
class GreetingDialog : public QDialog {
    Q_OBJECT

public:
    /// Only a new pack is asked for its name.
    enum class Task : std::uint8_t { NewPack, Change };

    /// Calls `done` with the changed pack, unless the user cancels.
    static void ask(QWidget& parent, Task task, const Pack& pack,
                    const std::function<void(const Pack&)>& done);

private:
    GreetingDialog(QWidget& parent, Task task, Pack pack);

    QLineEdit* addField(const QString& label, const char* name, std::string& text,
                        const QString& example = {});
    QLayout* makeSceneries();

    Pack pack_;
    QFormLayout* form_;
    QList<QPushButton*> sceneries_;
};

/// A small view of the scenery. Without one, it is a patchwork of several.
Picture sceneryPreview(std::optional<Landscape> landscape);

} // namespace serpentine
