package dev.pdfprinter.queue;

import dev.pdfprinter.queue.audit.AuditContract;
import dev.pdfprinter.queue.database.DialectContract;
import dev.pdfprinter.queue.database.PlanContract;
import dev.pdfprinter.queue.doctor.DeepDoctorContract;
import dev.pdfprinter.queue.doctor.DoctorContract;
import dev.pdfprinter.queue.operator.ChangesContract;
import dev.pdfprinter.queue.operator.LedgerContract;
import dev.pdfprinter.queue.operator.MailChangesContract;
import dev.pdfprinter.queue.operator.OverviewContract;
import dev.pdfprinter.queue.operator.PaperContract;
import dev.pdfprinter.queue.operator.RetentionContract;
import dev.pdfprinter.queue.operator.SearchContract;
import dev.pdfprinter.queue.operator.ShownContract;
import dev.pdfprinter.queue.operator.TextSearchContract;
import dev.pdfprinter.queue.pause.PausesContract;
import dev.pdfprinter.queue.schema.AdoptionContract;
import dev.pdfprinter.queue.schema.ManualContract;
import dev.pdfprinter.queue.schema.ProducerGrantsContract;
import dev.pdfprinter.queue.schema.ResumingContract;
import dev.pdfprinter.queue.schema.SchemaContract;
import dev.pdfprinter.queue.session.SessionContract;
import dev.pdfprinter.queue.submit.OwnersContract;
import dev.pdfprinter.queue.submit.SubmitContract;
import dev.pdfprinter.queue.worker.ConnectionContract;
import dev.pdfprinter.queue.worker.ContentContract;
import dev.pdfprinter.queue.worker.EffectContract;
import dev.pdfprinter.queue.worker.HoldContract;
import dev.pdfprinter.queue.worker.KillContract;
import dev.pdfprinter.queue.worker.LaneContract;
import dev.pdfprinter.queue.worker.LeaseContract;
import dev.pdfprinter.queue.worker.LifecycleContract;
import dev.pdfprinter.queue.worker.NotificationContract;
import dev.pdfprinter.queue.worker.OperatedContract;
import dev.pdfprinter.queue.worker.OrderContract;
import dev.pdfprinter.queue.worker.ProcessLifeContract;
import dev.pdfprinter.queue.worker.SplitContract;
import dev.pdfprinter.queue.worker.WakeContract;
import dev.pdfprinter.testservers.Engine;
import org.junit.jupiter.api.Nested;

/** The contract suite. Each database has a subclass that only names it. */
abstract class EveryContract {
  abstract Engine engine();

  @Nested
  class Planning extends PlanContract {}

  @Nested
  class FollowingTheManual extends ManualContract {}

  @Nested
  class Examining extends DoctorContract {}

  @Nested
  class ExaminingDeeply extends DeepDoctorContract {}

  @Nested
  class ProducingWithLeastGrants extends ProducerGrantsContract {}

  @Nested
  class SpeakingTheDialect extends DialectContract {}

  @Nested
  class Migrating extends SchemaContract {}

  @Nested
  class Resuming extends ResumingContract {}

  @Nested
  class Adopting extends AdoptionContract {}

  @Nested
  class PausingAndResuming extends PausesContract {}

  @Nested
  class Overviewing extends OverviewContract {}

  @Nested
  class Searching extends SearchContract {}

  @Nested
  class Changing extends ChangesContract {}

  @Nested
  class Confirming extends ShownContract {}

  @Nested
  class FindingByText extends TextSearchContract {}

  @Nested
  class ResendingAndBouncing extends MailChangesContract {}

  @Nested
  class RunningWhatAnOperatorChanged extends OperatedContract {}

  @Nested
  class PurgingAndErasing extends RetentionContract {}

  @Nested
  class RecordingPrintRuns extends PaperContract {}

  @Nested
  class Remembering extends LedgerContract {}

  @Nested
  class Lifecycle extends LifecycleContract {}

  @Nested
  class MarksAndDoubt extends EffectContract {}

  @Nested
  class NamedLanes extends LaneContract {}

  @Nested
  class Splitting extends SplitContract {}

  @Nested
  class Notifying extends NotificationContract {}

  @Nested
  class ChangingContent extends ContentContract {}

  @Nested
  class Order extends OrderContract {}

  @Nested
  class Holds extends HoldContract {}

  @Nested
  class Leases extends LeaseContract {}

  @Nested
  class Kills extends KillContract {}

  @Nested
  class Connections extends ConnectionContract {}

  @Nested
  class Waking extends WakeContract {}

  @Nested
  class ProcessLife extends ProcessLifeContract {}

  @Nested
  class Submitting extends SubmitContract {}

  @Nested
  class Auditing extends AuditContract {}

  @Nested
  class Owning extends OwnersContract {}

  @Nested
  class SigningIn extends SessionContract {}
}
