package dev.pdfprinter.render.job;

import static java.util.Objects.requireNonNullElse;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.engine.Pdf;
import dev.pdfprinter.render.finishing.DocumentPassword;
import dev.pdfprinter.render.finishing.Finishing;
import dev.pdfprinter.render.mail.MailFile;
import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.LayoutBinder;
import dev.pdfprinter.render.signing.DocumentSigner;
import dev.pdfprinter.render.type.FinishingSettings;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import net.sf.saxon.s9api.XdmNode;
import org.jspecify.annotations.Nullable;

/** A valid document with the rows that its type's queries found. It holds no connection. */
public final class LoadedDocument {
  private final ValidDocument job;
  private final @Nullable XdmNode data;

  /** Null leaves it to the type. */
  private final @Nullable Boolean forPaper;

  LoadedDocument(ValidDocument job, @Nullable XdmNode data) {
    this(job, data, null);
  }

  private LoadedDocument(ValidDocument job, @Nullable XdmNode data, @Nullable Boolean forPaper) {
    this.job = job;
    this.data = data;
    this.forPaper = forPaper;
  }

  /**
   * Overrules the type on whether the document is for paper. One that is gets no password, since no
   * printer could open it.
   */
  public LoadedDocument forPaper(boolean paper) {
    return new LoadedDocument(job, data, paper);
  }

  /** The rows of the queries. */
  Optional<XdmNode> data() {
    return Optional.ofNullable(data);
  }

  /**
   * Draws the document, and those that its mail carries.
   *
   * @param signer asked for only if a document is to be signed; a preview gives none
   * @param asType loads the same job as another type
   */
  RenderedDocument draw(
      Limits limits,
      Supplier<@Nullable DocumentSigner> signer,
      BiFunction<ValidDocument, String, LoadedDocument> asType) {
    try {
      Document layout = layout(limits);
      FinishingSettings settings = job.type.finishing();
      boolean chosenByType = settings.printsWithoutRecipient() && namesNobody(layout);
      boolean onPaper = requireNonNullElse(forPaper, chosenByType);
      Finishing finishing = settings.of(layout, job::root, onPaper, signer, job.deadline);
      String sortKey = MailWording.given(layout.printSort()).orElse("");
      var paper = new PaperFacts(chosenByType, sortKey, onPaper && settings.protects(layout));
      DocumentPassword password = finishing.password();
      MailAssembly.OtherType other =
          type ->
              asType
                  .apply(job, type)
                  .drawAsAttachment(limits, signer, onPaper, settings.protects(layout), password);
      DocumentMail mail = MailAssembly.of(job, layout, password, other);
      Pdf pdf = print(layout, onPaper ? finishing.withoutPassword() : finishing, limits);
      return new RenderedDocument(job, layout, finishing, pdf, paper, mail);
    } catch (RenderException failure) {
      throw job.withoutPassword(failure);
    }
  }

  /** A copy to the sender's own archive does not reach the customer, so only "to" counts. */
  private static boolean namesNobody(Document layout) {
    return !layout.storeOnly()
        && MailWording.of(layout, Optional.empty()).to().matches("[\\h\\v,;]*");
  }

  /** Only its pages count: its own mail is not made, so attachments never nest. */
  private MailFile drawAsAttachment(
      Limits limits,
      Supplier<@Nullable DocumentSigner> signer,
      boolean onPaper,
      boolean mainIsProtected,
      @Nullable DocumentPassword password) {
    try {
      Document layout = layout(limits);
      Finishing own = job.type.finishing().of(layout, job::root, onPaper, signer, job.deadline);
      if (job.type.finishing().protects(layout) && !mainIsProtected) {
        throw new RenderException(
            RenderException.Code.RENDER_FAILED,
            "It has a password, and the document that it goes with has none. Put password in the settings of that type, which protects both.");
      }
      var finishing =
          new Finishing(
              own.letterhead(), own.appended(), password, own.signer(), own.signatureBox());
      String name = MailWording.of(layout, Optional.empty()).attachmentName();
      return MailFile.ofJob(
          name.replaceFirst("(?i)\\.pdf$", "") + ".pdf",
          "application/pdf",
          print(layout, finishing, limits).bytes());
    } catch (RenderException failure) {
      throw job.withoutPassword(failure);
    }
  }

  private Pdf print(Document layout, Finishing finishing, Limits limits) {
    return job.type
        .engine()
        .print(
            layout, finishing, job.xml::original, limits.pages(), job.deadline::check, job.memory);
  }

  private Document layout(Limits limits) {
    if (job.content instanceof ValidDocument.Layout layout) {
      return layout.document();
    }
    var binder = new LayoutBinder(limits.pages(), job.memory);
    job.type
        .stylesheet(job.deadline)
        .orElseThrow()
        .runForLayout(((ValidDocument.Tree) job.content).document(), data, binder, job.deadline);
    return binder.document();
  }
}
