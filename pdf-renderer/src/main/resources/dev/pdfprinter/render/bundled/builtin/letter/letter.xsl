<?xml version="1.0" encoding="UTF-8"?>
<!-- A letter whose address shows in the left window of a DL envelope. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xpath-default-namespace="urn:pdf-printer:letter:1"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:import href="../library/document.xsl"/>

  <xsl:variable name="p:about" as="map(*)" select="/letter ! map {
      'title': p:label('letter'),
      'reference': normalize-space(@reference),
      'date': @date,
      'sender': normalize-space(from/name),
      'to': normalize-space(to/email),
      'recipient': normalize-space(to/name),
      'subject': normalize-space(subject)
    }"/>

  <xsl:variable name="p:default-subject" as="xs:string" select="$p:about?subject"/>

  <xsl:template match="letter">
    <box height="36mm" margin="0">
      <columns>
        <column><xsl:call-template name="p:brand"/></column>
        <column align="right" style="note" padding="5 0 0">
          <xsl:call-template name="p:lines">
            <xsl:with-param name="texts" select="from ! (name[$logo], line, email)"/>
          </xsl:call-template>
        </column>
      </columns>
    </box>
    <box size="10.5pt" line-height="1.45" padding="0 7mm">
      <box height="42mm" margin="0">
        <columns>
          <column width="85mm">
            <xsl:call-template name="p:lines"><xsl:with-param name="texts" select="to/(name, line)"/></xsl:call-template>
          </column>
          <column align="right" size="9pt">
            <xsl:for-each select="['date', p:long-date(@date)], @reference ! ['reference', .]">
              <p margin="0"><span style="label">{p:label(?1) || ' '}</span>{?2}</p>
            </xsl:for-each>
          </column>
        </columns>
      </box>
      <h1 size="13pt" margin="0 0 12">{subject}</h1>
      <xsl:apply-templates select="salutation | p | heading | list"/>
      <box keep-together="true" margin="12 0 0">
        <xsl:apply-templates select="closing, signature"/>
      </box>
      <xsl:if test="enclosure">
        <h2 margin="18 0 3">{p:label('enclosures')}</h2>
        <xsl:for-each select="enclosure"><p size="9pt" margin="0">{.}</p></xsl:for-each>
      </xsl:if>
    </box>
  </xsl:template>

  <xsl:template match="salutation | p | closing | signature">
    <p margin="0 0 8"><xsl:apply-templates/></p>
  </xsl:template>

  <xsl:template match="heading">
    <h2 size="10.5pt" margin="12 0 3">{.}</h2>
  </xsl:template>

  <xsl:template match="list">
    <list margin="0 0 8">
      <xsl:if test="xs:boolean(@numbered)"><xsl:attribute name="marker">1.</xsl:attribute></xsl:if>
      <xsl:apply-templates select="item"/>
    </list>
  </xsl:template>

  <!-- These mean the same in layout XML. -->
  <xsl:template match="item | b | i | br | a">
    <xsl:element name="{local-name()}"><xsl:copy-of select="@href"/><xsl:apply-templates/></xsl:element>
  </xsl:template>
</xsl:stylesheet>
