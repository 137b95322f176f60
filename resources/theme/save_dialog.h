#pragma once

#include <QString>

#include <functional>

class QWidget;

/// Every file that the window saves is named here. The name always ends in the suffix, and no file
/// is replaced without a question.
namespace serpentine {

struct SaveRequest {
    QString title;
    QString folder;
    QString stem; ///< The name that is offered, without the suffix.
    QString suffix;
    QString filter;
};

/// `done` gets the path, which is empty if the user cancels.
void askWhereToSave(QWidget& parent, const SaveRequest& request,
                    const std::function<void(const QString& path)>& done);
/// The same, but it waits for the answer.
QString askWhereToSave(QWidget& parent, const SaveRequest& request);

} // namespace serpentine
