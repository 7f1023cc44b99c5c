package dev.pdfprinter.delivery.account;

/**
 * An application that gets its tokens by OAuth 2's client credentials grant.
 *
 * @param scope for Microsoft 365, {@code https://outlook.office365.com/.default}
 */
public record OAuthClient(String tokenUrl, String id, String secret, String scope) {
  @Override
  public String toString() {
    return "OAuth client " + id;
  }
}
