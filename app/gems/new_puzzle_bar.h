#pragma once

#include "app/play/background_job.h"
#include "app/settings/settings.h"
#include "editor/files/board_file.h"

#include <QWidget>

class QPushButton;

namespace serpentine {

/// Generates a puzzle of a chosen length, on another thread.
class NewPuzzleBar : public QWidget {
    Q_OBJECT

public:
    NewPuzzleBar(Settings& settings, std::function<void(const AnyBoard&)> play);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    static Choice lengthChoice();

    void generate();
    void showIdle();

    Settings& settings_;
    std::function<void(const AnyBoard&)> play_;
    QPushButton* button_;
    BackgroundJob<std::optional<gems::Design>> job_;
};

} // namespace serpentine
