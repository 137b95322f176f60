#pragma once

#include "app/settings/settings.h"
#include "core/base/random.h"
#include "resources/files/board_file.h"
#include "resources/jobs/background_job.h"

#include <QWidget>

class QPushButton;

namespace serpentine {

/// Generates a puzzle of a chosen length, on another thread.
class NewPuzzleBar : public QWidget {
    Q_OBJECT

public:
    NewPuzzleBar(Settings& settings, std::uint64_t seed, std::function<void(const AnyBoard&)> play);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    static Choice lengthChoice();

    void generate();
    void showIdle();

    Settings& settings_;
    Random seeds_;
    std::function<void(const AnyBoard&)> play_;
    QPushButton* button_;
    BackgroundJob job_;
};

} // namespace serpentine
