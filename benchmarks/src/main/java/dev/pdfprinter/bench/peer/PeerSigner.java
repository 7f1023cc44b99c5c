package dev.pdfprinter.bench.peer;

import dev.pdfprinter.bench.render.OpenHtml;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.GregorianCalendar;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.ExternalSigningSupport;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.SignatureOptions;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.AttributeTable;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.ess.ESSCertIDv2;
import org.bouncycastle.asn1.ess.SigningCertificateV2;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.DefaultSignedAttributeTableGenerator;
import org.bouncycastle.cms.jcajce.JcaSignerInfoGeneratorBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaDigestCalculatorProviderBuilder;

/** AES-256 and a PAdES B-B signature, with PDFBox and Bouncy Castle. The key is read once. */
final class PeerSigner {
  private static final int SIGNATURE_BYTES = 3_000;

  private final PrivateKey key;
  private final X509CertificateHolder certificate;
  private final JcaCertStore chain;
  private final DefaultSignedAttributeTableGenerator attributes;

  PeerSigner(Path keystore, String password) throws Exception {
    KeyStore store = KeyStore.getInstance(keystore.toFile(), password.toCharArray());
    String alias = store.aliases().nextElement();
    byte[] own = ((X509Certificate) store.getCertificate(alias)).getEncoded();
    key = (PrivateKey) store.getKey(alias, password.toCharArray());
    certificate = new X509CertificateHolder(own);
    chain = new JcaCertStore(List.of(store.getCertificateChain(alias)));
    var id = new ESSCertIDv2(MessageDigest.getInstance("SHA-256").digest(own));
    attributes =
        new DefaultSignedAttributeTableGenerator(
            new AttributeTable(
                new Attribute(
                    PKCSObjectIdentifiers.id_aa_signingCertificateV2,
                    new DERSet(new SigningCertificateV2(id)))));
  }

  /** PDFBox signs only a file that it has read, so the encrypted one is saved and opened again. */
  byte[] encryptAndSign(PDDocument document, String password) throws Exception {
    var policy = new StandardProtectionPolicy(password, password, new AccessPermission());
    policy.setEncryptionKeyLength(256);
    document.protect(policy);
    try (PDDocument encrypted = Loader.loadPDF(OpenHtml.save(document), password);
        var options = new SignatureOptions()) {
      options.setPreferredSignatureSize(SIGNATURE_BYTES);
      addField(encrypted, options);
      var signed = new ByteArrayOutputStream(64 * 1024);
      ExternalSigningSupport signing = encrypted.saveIncrementalForExternalSigning(signed);
      signing.setSignature(signatureOf(signing.getContent().readAllBytes()));
      return signed.toByteArray();
    }
  }

  private static void addField(PDDocument document, SignatureOptions options) throws IOException {
    var signature = new PDSignature();
    signature.setFilter(PDSignature.FILTER_ADOBE_PPKLITE);
    signature.setSubFilter(PDSignature.SUBFILTER_ETSI_CADES_DETACHED);
    signature.setSignDate(GregorianCalendar.from(ZonedDateTime.now(ZoneOffset.UTC)));
    document.addSignature(signature, options);
    document.getSignatureFields().get(0).setAlternateFieldName("Signature"); // For PDF/UA.
  }

  private byte[] signatureOf(byte[] content) throws Exception {
    var generator = new CMSSignedDataGenerator();
    generator.addSignerInfoGenerator(
        new JcaSignerInfoGeneratorBuilder(new JcaDigestCalculatorProviderBuilder().build())
            .setSignedAttributeGenerator(
                given -> attributes.getAttributes(given).remove(CMSAttributes.signingTime))
            .build(new JcaContentSignerBuilder("SHA256withRSA").build(key), certificate));
    generator.addCertificates(chain);
    return generator.generate(new CMSProcessableByteArray(content)).getEncoded();
  }
}
