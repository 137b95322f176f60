#pragma once

#include <QString>

#include <functional>

class QWidget;

/// Every file that the window opens or saves is named here. `done` is not called if the user
/// cancels.
namespace serpentine {

using PathChosen = std::function<void(const QString& path)>;

struct OpenRequest {
    QString title;
    QString folder;
    QString filter;
};

struct SaveRequest {
    QString title;
    QString folder;
    QString stem; ///< The name that is offered, without the suffix.
    QString suffix;
    QString filter;
};

void askWhatToOpen(QWidget& parent, const OpenRequest& request, const PathChosen& done);
/// The name always ends in the suffix, and no file is replaced without a question.
void askWhereToSave(QWidget& parent, const SaveRequest& request, const PathChosen& done);

} // namespace serpentine
